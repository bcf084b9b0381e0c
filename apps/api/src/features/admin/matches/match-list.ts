import type { MatchQuery, MatchRecord, Page } from '@battleship/contracts';
import { In, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { pageOf } from '../../../ground/storage/pages';
import { LIVE, MatchRow, SeatRow } from '../../../play/read-models/match.entity';
import { summariesOf } from '../../matches/match-summaries';
import { direction, PLAYERS_NAMED, searchParameters, withinDays } from '../lists';

function inState(state: NonNullable<MatchQuery['state']>): FindOptionsWhere<MatchRow> {
  switch (state) {
    case 'live':
      return { awaits: In(LIVE) };
    case 'void':
      return { voided: true };
    case 'rewound':
      return { rewound: true };
    default:
      return { phase: state };
  }
}

async function matchRecords(
  manager: EntityManager,
  rows: readonly MatchRow[],
): Promise<MatchRecord[]> {
  const summaries = await summariesOf(manager, rows);
  const winners = await manager.findBy(SeatRow, {
    matchId: In(rows.map(({ id }) => id)),
    result: 'won',
  });
  return summaries.flatMap((summary, index) => {
    const row = rows[index];
    if (!row) return [];
    const winner = winners.find(({ matchId }) => matchId === row.id)?.seat ?? null;
    return [
      { ...summary, winner, finishedAt: row.finishedAt, voided: row.voided, rewound: row.rewound },
    ];
  });
}

export async function matchRecord(manager: EntityManager, id: string): Promise<MatchRecord | null> {
  return (await matchRecords(manager, await manager.findBy(MatchRow, { id })))[0] ?? null;
}

export function listMatches(manager: EntityManager, query: MatchQuery): Promise<Page<MatchRecord>> {
  const { q, preset, state } = query;
  const order = direction(query, 'DESC');
  const list = manager
    .createQueryBuilder(MatchRow, 'm')
    .orderBy({ 'm.createdAt': order, 'm.id': order });
  if (preset) list.andWhere({ preset });
  if (state) list.andWhere(inState(state));
  if (q) {
    list.andWhere(
      `m.id IN (SELECT match_id FROM seats WHERE player_id IN (${PLAYERS_NAMED})
        UNION ALL SELECT :q)`,
      searchParameters(q),
    );
  }
  withinDays(list, 'm.createdAt', query);
  return pageOf(list, query, (rows) => matchRecords(manager, rows));
}
