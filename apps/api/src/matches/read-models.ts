import { isDeepStrictEqual } from 'node:util';
import { isCustom, waitsForEver, type Match } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { MatchRow, SeatRow, type Awaits } from './match.entity';

function awaits(match: Match): Awaits {
  if (match.phase === 'finished') return 'nobody';
  if (match.phase === 'battle' && !match.afloat.some((captain) => captain.isPerson)) return 'ai';
  return waitsForEver(match) ? 'person' : 'people';
}

function rowsOf(id: string, match: Match): { match: MatchRow; seats: SeatRow[] } {
  const { preset, rules, phase, previousId, createdAt, outcome, captains } = match;
  return {
    match: {
      id,
      preset,
      custom: isCustom(preset, rules),
      size: rules.size,
      previousId,
      phase,
      awaits: awaits(match),
      createdAt,
      finishedAt: outcome?.at ?? null,
    },
    seats: captains.map(({ seat, playerId, ai }) => {
      const result = outcome?.winner === seat ? 'won' : 'lost';
      return { matchId: id, seat, playerId, ai, result: outcome?.counts ? result : null };
    }),
  };
}

/** Brings a match's rows into line with its log. A plain shot changes none, and writes nothing. */
export async function project(
  manager: EntityManager,
  id: string,
  before: Match,
  after: Match,
): Promise<void> {
  const rows = rowsOf(id, after);
  if (isDeepStrictEqual(rows, rowsOf(id, before))) return;
  await manager.upsert(MatchRow, rows.match, ['id']);
  await manager.delete(SeatRow, { matchId: id });
  if (rows.seats.length > 0) await manager.insert(SeatRow, rows.seats);
}
