import type { Page, TournamentQuery, TournamentRecord } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { pageOf } from '../../../ground/storage/pages';
import { TournamentRow } from '../../tournaments/log/tournament.entity';
import { summariesOf } from '../../tournaments/views/summaries';
import { direction, holdsPattern, PLAYERS_NAMED, searchParameters } from '../lists';
import { tournamentsLeftToOthers } from './own-tournaments';

export async function listTournaments(
  manager: EntityManager,
  query: TournamentQuery,
  staffId: string,
): Promise<Page<TournamentRecord>> {
  const { q, phase } = query;
  const order = direction(query, 'DESC');
  const list = manager
    .createQueryBuilder(TournamentRow, 't')
    .orderBy('t.createdAt', order)
    .addOrderBy('t.id', order);
  if (phase) list.andWhere({ phase });
  if (q) {
    list.andWhere(
      `(${holdsPattern('t.searchKey')} OR t.id = :q OR t.hostId IN (${PLAYERS_NAMED}))`,
      searchParameters(q),
    );
  }
  const own = await tournamentsLeftToOthers(manager, staffId);
  return pageOf(list, query, async (rows) =>
    (await summariesOf(manager, rows)).map((summary) => ({
      ...summary,
      isOwnCause: own.has(summary.id),
    })),
  );
}
