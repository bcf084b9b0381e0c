import type { MatchQuery, MatchRecord, Page } from '@battleship/contracts';
import { HUNTER_SEAT } from '@battleship/engine';
import { In, IsNull, Not, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { pageOf } from '../../../ground/storage/pages';
import { HuntRow } from '../../../play/read-models/hunt.entity';
import { LIVE, MatchRow, SeatRow } from '../../../play/read-models/match.entity';
import { summariesOf } from '../../matches/match-summaries';
import { direction, PLAYERS_NAMED, searchParameters, withinDays } from '../lists';

function inState(state: NonNullable<MatchQuery['state']>): FindOptionsWhere<MatchRow> {
  switch (state) {
    case 'live':
      return { awaits: In(LIVE) };
    case 'hunt':
      return { huntDate: Not(IsNull()) };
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
  const hunts = await manager.findBy(HuntRow, { matchId: In(rows.map(({ id }) => id)) });
  return summaries.flatMap((summary, index) => {
    const row = rows[index];
    if (!row) return [];
    const winner = winners.find(({ matchId }) => matchId === row.id)?.seat ?? null;
    const { finishedAt, voided, rewound } = row;
    const huntEnding = hunts.find(({ matchId }) => matchId === row.id)?.ending;
    // The fleet of a hunt has a seat, and nobody in it.
    const captains = summary.captains.filter(({ seat }) => !summary.hunt || seat === HUNTER_SEAT);
    return [
      {
        ...summary,
        captains,
        winner,
        finishedAt,
        voided,
        rewound,
        ...(huntEnding && { huntEnding }),
      },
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
  if (preset) list.andWhere({ preset, ...(state !== 'hunt' && { huntDate: IsNull() }) });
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
