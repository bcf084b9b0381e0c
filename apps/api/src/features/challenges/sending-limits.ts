import { refuse, type Refusal } from '@battleship/engine';
import { In, MoreThan, type EntityManager } from 'typeorm';
import { ChallengeRow, STANDING, UNPLAYED } from './challenge.entity';

const HOUR_MS = 60 * 60 * 1000;

/** Of one sender. Everybody at once counts as one target. */
export const CHALLENGE_LIMITS = {
  standing: 50,
  standingToOne: 5,
  /** Those that led to a match are not counted, so a bot that is taken up never meets these. */
  anHour: 300,
  anHourToOne: 60,
} as const;

/** Why a player may not send one more. */
export async function checkSendingLimits(
  manager: EntityManager,
  senderId: string,
  targetId: string | null,
  now: number,
): Promise<Refusal | null> {
  const lately = MoreThan(now - HOUR_MS);
  const rows = await manager.find(ChallengeRow, {
    select: { id: true, targetId: true, state: true, createdAt: true },
    where: [
      { senderId, ...STANDING },
      { senderId, state: In(UNPLAYED), createdAt: lately },
    ],
  });
  const standing = rows.filter(({ state }) => state === 'standing');
  const recent = rows.filter(({ createdAt }) => createdAt > now - HOUR_MS);
  const toOne = (some: readonly ChallengeRow[]): number =>
    some.filter((row) => row.targetId === targetId).length;
  const most = CHALLENGE_LIMITS;

  if (standing.length >= most.standing)
    return refuse('too-many-challenges', { most: most.standing });
  if (toOne(standing) >= most.standingToOne) {
    const key = targetId === null ? 'too-many-challenges.open' : 'too-many-challenges.to-one';
    return refuse(key, { most: most.standingToOne });
  }
  return recent.length >= most.anHour || toOne(recent) >= most.anHourToOne
    ? refuse('too-many-requests.challenges')
    : null;
}
