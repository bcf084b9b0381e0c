import { refuse, type Refusal } from '@battleship/engine';
import { MoreThan, type EntityManager } from 'typeorm';
import { DAY_MS } from '../../ground/clock';
import { MatchRow, SeatRow } from '../read-models/match.entity';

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
    : refuse('too-many-requests.branches', { count: BRANCHES_A_DAY });
}
