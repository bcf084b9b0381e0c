import { refuse, type Refusal } from '@battleship/engine';
import { MoreThan, type EntityManager } from 'typeorm';
import { DAY_MS } from '../server/clock';
import { MatchRow, SeatRow } from './match.entity';

/** A branch copies a whole battle for the price of one request, and is kept for good. */
const BRANCHES_A_DAY = 100;

export async function checkBranches(
  manager: EntityManager,
  playerId: string,
  now: number,
): Promise<Refusal | null> {
  const made = await manager
    .createQueryBuilder(MatchRow, 'm')
    .innerJoin(SeatRow, 's', 's.matchId = m.id AND s.playerId = :playerId', { playerId })
    .where({ branch: true, createdAt: MoreThan(now - DAY_MS) })
    .getCount();
  return made < BRANCHES_A_DAY
    ? null
    : refuse(
        'too-many-requests',
        `You have played on from ${BRANCHES_A_DAY} positions in a day, which is the limit. Try again tomorrow.`,
      );
}
