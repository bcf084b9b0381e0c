import type { Challenge, MyChallenges, RatedPlayer, Terms } from '@battleship/contracts';
import { accept, isSlow, refuse, type Checked } from '@battleship/engine';
import { IsNull, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { isPastDailyLimit } from '../ratings/daily-limit';
import { areKeptApart } from './blocking';
import { ChallengeRow, isKnownTo, SENDER_SEAT, STANDING, TAKER_SEAT } from './challenge.entity';
import { ratedPlayers } from './rated-players';

const LONGEST_LIST = 100;
const LONGEST_OPEN_LIST = 50;

export const NO_SUCH_CHALLENGE = refuse('no-such-challenge');

/** The terms on which these two would get the match now. */
export async function termsFor(
  manager: EntityManager,
  terms: Terms,
  playerIds: readonly string[],
  now: number,
): Promise<Terms> {
  return terms.rated && (await isPastDailyLimit(manager, playerIds, now))
    ? { ...terms, rated: false, pastDailyLimit: true }
    : terms;
}

/** As anybody who knows of them may see them. */
async function shown(manager: EntityManager, rows: readonly ChallengeRow[]): Promise<Challenge[]> {
  const players = await ratedPlayers(
    manager,
    rows.flatMap(({ senderId, targetId }) => [senderId, targetId ?? senderId]),
  );
  return rows.flatMap(({ id, state, createdAt, senderId, targetId, terms, live }) => {
    const named = (playerId: string): RatedPlayer | undefined =>
      players(playerId, terms.preset, isSlow(terms.rules));
    const [from, to] = [named(senderId), targetId === null ? null : named(targetId)];
    return from && to !== undefined ? { id, state, createdAt, from, to, terms, live } : [];
  });
}

/** The same, with what holds for one player alone. */
async function shownTo(
  manager: EntityManager,
  rows: readonly ChallengeRow[],
  playerId: string,
  now: number,
): Promise<Challenge[]> {
  const challenges: Challenge[] = [];
  for (const challenge of await shown(manager, rows)) {
    const { state, from, to, terms } = challenge;
    const takerId = to?.id ?? playerId;
    const mayBeTaken = state === 'standing' && takerId !== from.id;
    challenges.push(
      mayBeTaken
        ? { ...challenge, terms: await termsFor(manager, terms, [from.id, takerId], now) }
        : challenge,
    );
  }
  return challenges;
}

function newest(
  manager: EntityManager,
  where: FindOptionsWhere<ChallengeRow>,
  take: number,
): Promise<ChallengeRow[]> {
  const order = { createdAt: 'DESC', id: 'ASC' } as const;
  return manager.find(ChallengeRow, { where: { ...where, ...STANDING }, order, take });
}

export async function challengeFor(
  manager: EntityManager,
  id: string,
  playerId: string,
  now: number,
): Promise<Checked<Challenge>> {
  const row = await manager.findOneBy(ChallengeRow, { id });
  if (!row || !isKnownTo(row, playerId)) return NO_SUCH_CHALLENGE;
  const [challenge] = await shownTo(manager, [row], playerId, now);
  if (!challenge) return NO_SUCH_CHALLENGE;
  const { senderId, takerId, matchId, state } = row;
  if (matchId !== null && [senderId, takerId].includes(playerId)) {
    const seat = playerId === takerId ? TAKER_SEAT : SENDER_SEAT;
    return accept({ ...challenge, match: { id: matchId, seat } });
  }
  const isWithheld = state === 'standing' && (await areKeptApart(manager, senderId, playerId));
  return accept(isWithheld ? { ...challenge, state: 'withdrawn' } : challenge);
}

export async function challengesOf(
  manager: EntityManager,
  playerId: string,
  now: number,
): Promise<MyChallenges> {
  const list = async (where: FindOptionsWhere<ChallengeRow>): Promise<Challenge[]> =>
    shownTo(manager, await newest(manager, where, LONGEST_LIST), playerId, now);
  return {
    incoming: await list({ targetId: playerId, hidden: false }),
    outgoing: await list({ senderId: playerId }),
  };
}

/** Slow ones stand for days, so they are counted apart, and come after those whose senders are waiting. */
export async function openChallenges(manager: EntityManager): Promise<Challenge[]> {
  const oldestFirst = async (live: boolean): Promise<ChallengeRow[]> =>
    (await newest(manager, { targetId: IsNull(), live }, LONGEST_OPEN_LIST)).reverse();
  return shown(manager, [...(await oldestFirst(true)), ...(await oldestFirst(false))]);
}
