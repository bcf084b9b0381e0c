import { z } from 'zod';
import { sectorPositionSchema } from './records';
import { idSchema, seatSchema, squareSchema, weaponSchema } from './values';

const share = z.number().min(0).max(1);

/** What a costly move is put down to. */
export const habitCodeSchema = z.enum([
  /** Firing where no ship that is left can lie. */
  'no-room',
  /** Firing elsewhere while a damaged ship is afloat. */
  'left-damaged',
  /** Firing beside a line of hits, and not at its end. */
  'off-line',
  /** Following up a hit on a side where the ship is less likely to lie. */
  'wrong-side',
  /** Firing elsewhere while a sonar contact is unexplained. */
  'left-contact',
  /** Hunting right beside old misses, and so ignoring parity. */
  'crowding',
  /** Hunting on the rim while the middle is likelier. */
  'much-rim',
  /** Hunting in the middle once the rim has become likelier. */
  'little-rim',
  /** Hunting in tight water while there is a roomier stretch. */
  'tight-water',
  /** Aiming a weapon where it is worth less than it could be. */
  'weapon-aim',
]);

/** The moves made while hunting, with no unexplained hit, or those made while finishing a ship off. */
export const phaseFiguresSchema = z.object({ moves: z.int(), accuracy: share.nullable() });

/** One move that shows a habit. */
export const habitMoveSchema = z.object({
  /** Counted from 1, as the replay's `?move=` does. */
  move: z.int(),
  /** The rival's sector as it was known when the move was aimed. */
  position: sectorPositionSchema,
  square: squareSchema,
  bestSquare: squareSchema,
  hitChance: share,
  bestChance: share,
  /** Only of the use of a weapon. That is judged by its worth, so its `hitChance` may be the greater. */
  weapon: weaponSchema.optional(),
});

export const insightsSchema = z.object({
  /** How many of the caller's duels are still to be worked out. Ask again while there are any. */
  pending: z.int(),
  /** The latest 500 duels in which they chose a move, oldest first. */
  matches: z.array(
    z.object({
      matchId: idSchema,
      seat: seatSchema,
      finishedAt: z.int(),
      accuracy: share,
      /** Hits beyond those expected. */
      luck: z.number(),
    }),
  ),
  /** How many of the latest `matches`, at most 20, the rest is drawn from. */
  recent: z.int(),
  hunting: phaseFiguresSchema,
  finishing: phaseFiguresSchema,
  /** Whether there are enough moves to tell a habit. If so, and `habit` is `null`, none is worth naming. */
  enoughMoves: z.boolean(),
  /** The costliest. */
  habit: z
    .object({
      code: habitCodeSchema,
      /** How many moves were put down to it. */
      count: z.int(),
      /** Shots wasted in a match, on average. A shot with a quarter of the best chance wastes three quarters. */
      cost: z.number(),
      /** Up to three, worst first. */
      moves: z.array(
        habitMoveSchema.extend({ matchId: idSchema, seat: seatSchema, finishedAt: z.int() }),
      ),
    })
    .nullable(),
});

export type HabitCode = z.infer<typeof habitCodeSchema>;
export type PhaseFigures = z.infer<typeof phaseFiguresSchema>;
export type Insights = z.infer<typeof insightsSchema>;
export type CostliestHabit = NonNullable<Insights['habit']>;
export type HabitMove = CostliestHabit['moves'][number];
