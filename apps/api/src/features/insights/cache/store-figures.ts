import { createHash } from 'node:crypto';
import { FIGURES_METHOD, type SeatFigures } from '@battleship/ai';
import type { EntityManager } from 'typeorm';
import { FiguresDueRow, FiguresRow, WorstShotRow, type Skip } from '../insights.entity';
import { detailOf, NO_DETAIL } from './detail';
import { lackingSeatsOf, type FiguredSeat } from './figured-seats';

/** It leaves out whose they are, which a merge changes. */
export function checksumOf(
  { matchId, seat, skipped, accuracy, luck, hits, detail }: Omit<FiguresRow, 'checksum'>,
  shots: readonly WorstShotRow[],
): string {
  const worst = shots
    .toSorted((a, b) => a.version - b.version)
    .map(({ version, move, loss, row, col, drill }) => [version, move, loss, row, col, drill]);
  return createHash('sha256')
    .update(JSON.stringify([matchId, seat, skipped, accuracy, luck, hits, detail, worst]))
    .digest('base64url')
    .slice(0, 16);
}

async function storeSeat(
  manager: EntityManager,
  { matchId, seat, playerId, finishedAt, hits }: FiguredSeat,
  outcome: SeatFigures | Skip,
): Promise<void> {
  const whose = { matchId, seat, playerId, finishedAt };
  const [figures, skipped] = typeof outcome === 'string' ? [null, outcome] : [outcome, null];
  const row = {
    ...whose,
    method: FIGURES_METHOD,
    skipped,
    accuracy: figures?.accuracy ?? null,
    luck: figures?.luck ?? 0,
    hits: figures?.hits ?? hits,
    detail: JSON.stringify(figures ? detailOf(figures) : NO_DETAIL),
  };
  const shots = (figures?.worstShots ?? []).map(({ square: { row, col }, drill, ...shot }) => ({
    ...whose,
    ...shot,
    row,
    col,
    drill: JSON.stringify(drill),
  }));
  const checksum = checksumOf(row, shots);
  await manager.upsert(FiguresRow, { ...row, checksum }, ['matchId', 'seat']);
  await manager.delete(WorstShotRow, { matchId, seat });
  if (shots.length > 0) await manager.insert(WorstShotRow, shots);
}

/**
 * Part of a write. It asks again whose seats they are, and whether the duel still counts, since
 * anything may have happened while the thread was at work. Only a duel's first finish can count, so
 * figures that are still wanted are still right.
 */
export async function storeFigures(
  manager: EntityManager,
  matchId: string,
  outcome: readonly SeatFigures[] | Skip,
): Promise<void> {
  for (const lacking of await lackingSeatsOf(manager, matchId)) {
    const own =
      typeof outcome === 'string' ? outcome : outcome.find(({ seat }) => seat === lacking.seat);
    // A seat that has come to lack figures meanwhile keeps the duel due.
    if (!own) return;
    await storeSeat(manager, lacking, own);
  }
  await manager.delete(FiguresDueRow, { matchId });
}

/** Part of a write. */
export async function forgetFigures(
  manager: EntityManager,
  whose: { readonly matchId: string } | { readonly playerId: string },
): Promise<void> {
  await manager.delete(FiguresRow, whose);
  await manager.delete(WorstShotRow, whose);
}
