import type { EntityManager } from 'typeorm';
import { PlayerRow } from '../../identity/players/player.entity';
import { MatchRow, SeatRow } from './match.entity';

/** The banned and the erased who still keep people waiting, unless staff reopened the match. */
export async function absentForGood(manager: EntityManager, now: number): Promise<string[]> {
  const seats = await manager
    .createQueryBuilder(MatchRow, 'm')
    .innerJoin(SeatRow, 's', 's.matchId = m.id')
    .innerJoin(PlayerRow, 'p', 'p.id = s.playerId')
    .select('DISTINCT p.id', 'id')
    .where({ awaits: 'people', rewound: false })
    .andWhere('(p.bannedUntil > :now OR p.erasedAt IS NOT NULL)', { now })
    .getRawMany<{ id: string }>();
  return seats.map(({ id }) => id);
}

/** The matches in which only AIs are afloat. */
export async function awaitingAi(manager: EntityManager): Promise<string[]> {
  return (await manager.findBy(MatchRow, { awaits: 'ai' })).map(({ id }) => id);
}
