import type { Podiums } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { EntrantRow, TournamentRow } from '../log/tournament.entity';

const LONGEST_LIST = 50;

/** The latest first. A tournament that is not listed is here too, but its code never is. */
export async function podiumsOf(manager: EntityManager, playerId: string): Promise<Podiums> {
  const placed = manager
    .createQueryBuilder(TournamentRow, 't')
    .innerJoin(EntrantRow, 'e', 'e.tournamentId = t.id AND e.podium IS NOT NULL')
    .where('e.playerId = :playerId', { playerId });
  const { entities, raw } = await placed
    .clone()
    .addSelect('e.podium', 'podium')
    .orderBy('t.finishedAt', 'DESC')
    .addOrderBy('t.id')
    .limit(LONGEST_LIST)
    .getRawAndEntities<{ podium: number }>();
  const podiums = entities.map(({ id, name, format, playerCount, finishedAt }, index) => ({
    tournamentId: id,
    name,
    format,
    rank: Number(raw[index]?.podium),
    playerCount,
    finishedAt: finishedAt ?? 0,
  }));
  return { podiums, total: await placed.getCount() };
}
