import { sectorOf, type SeatFigures } from '@battleship/ai';
import { habitCodeSchema, habitMoveSchema, phaseFiguresSchema } from '@battleship/contracts';
import { z } from 'zod';
import { sectorPositionOf } from '../../matches/position-of';

const detailSchema = z.object({
  hunting: phaseFiguresSchema,
  finishing: phaseFiguresSchema,
  habits: z.array(
    z.object({
      code: habitCodeSchema,
      count: z.int(),
      cost: z.number(),
      moves: z.array(habitMoveSchema.extend({ loss: z.number() })),
    }),
  ),
});

/** The figures of a seat that no query picks rows by. */
export type Detail = z.infer<typeof detailSchema>;

const NO_MOVES = { moves: 0, accuracy: null };
export const NO_DETAIL: Detail = { hunting: NO_MOVES, finishing: NO_MOVES, habits: [] };

export function detailOf({ hunting, finishing, habits }: SeatFigures): Detail {
  return {
    hunting,
    finishing,
    habits: habits.map((habit) => ({
      ...habit,
      moves: habit.moves.map(({ target, position, ...move }) => ({
        ...move,
        position: sectorPositionOf({ seat: target, sector: sectorOf(position) }),
      })),
    })),
  };
}

/** A damaged row says nothing, and spoils no profile. `verify` reports it. */
export function readDetail(stored: string): Detail {
  try {
    return detailSchema.parse(JSON.parse(stored));
  } catch {
    return NO_DETAIL;
  }
}
