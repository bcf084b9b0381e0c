import type { Leaderboard } from '@battleship/contracts';
import type { AiLevel } from '@battleship/engine';

export type BoardLine =
  | {
      readonly kind: 'player';
      readonly id: string;
      readonly place: number;
      readonly row: Leaderboard['rows'][number];
    }
  | { readonly kind: 'level'; readonly id: AiLevel; readonly rating: number };

/** A board's rows, with each AI level above the first whom it outrates. A level takes no place from a player. */
export function linesOf({ rows, levels = [] }: Leaderboard): BoardLine[] {
  const lines: BoardLine[] = rows.map((row, index) => ({
    kind: 'player',
    id: row.player.id,
    place: index + 1,
    row,
  }));
  for (const { level, rating } of levels) {
    const below = lines.findIndex(
      (line) => line.kind === 'player' && (line.row.rating ?? 0) < rating,
    );
    lines.splice(below < 0 ? lines.length : below, 0, { kind: 'level', id: level, rating });
  }
  return lines;
}
