import { z } from 'zod';
import {
  commandIdSchema,
  idSchema,
  rulesSchema,
  seatSchema,
  squareSchema,
  timeSchema,
  within,
} from './values';

/** A version or a count that fits a database's `integer`. */
const storedIntSchema = within({ min: 0, max: 2 ** 31 - 1 });
const runScoreSchema = within({ min: 0, max: 300 });

/** A rival's sector as the shooter knew it. It holds no layout. */
export const drillPositionSchema = z.object({
  rules: rulesSchema,
  /** Oldest first. Their sinkings say which ships are left. */
  shots: z
    .array(
      z.object({
        square: squareSchema,
        result: z.enum(['miss', 'hit', 'sunk']),
        ship: z.int().optional(),
        squares: z.array(squareSchema).readonly().optional(),
      }),
    )
    .readonly(),
  soundings: z
    .array(z.object({ square: squareSchema, contact: z.boolean(), shotsBefore: z.int() }))
    .readonly(),
});

/** A position with its answer. */
export const drillSchema = z.object({
  position: drillPositionSchema,
  /** For every square in reading order, as the match's review gives them. */
  chances: z.array(z.number().min(0).max(1)).readonly(),
  /** Otherwise the chances are estimates. */
  exact: z.boolean(),
});

/** Which drill is meant, and which asking of it. */
const askedShape = {
  matchId: idSchema,
  /** Of the shot's event. */
  version: storedIntSchema,
  /** How many answers to it had counted when it was listed. */
  round: storedIntSchema,
};

/** One of a player's own worst shots, to be made again. */
export const dueDrillSchema = drillSchema.extend({
  ...askedShape,
  /** With `move`, the place in the replay: `?move=…&as=…`. */
  seat: seatSchema,
  move: z.int(),
  /** What they fired in the match. */
  fired: squareSchema,
});

export const bestRunSchema = z.object({
  /** Of the timed run, or `null` before the first. */
  bestScore: runScoreSchema.nullable(),
});

export const ownDrillsSchema = bestRunSchema.extend({
  /** The first of those that are due, worst first. */
  drills: z.array(dueDrillSchema),
  /** How many are due in all. */
  due: z.int(),
  /** How many have been answered and are not due yet, and when the first of those is. */
  later: z.int(),
  nextDueAt: timeSchema.nullable(),
  /** Finished duels whose worst shots are still to be worked out. */
  pending: z.int(),
});

export const drillAnswerSchema = z.object({
  ...askedShape,
  commandId: commandIdSchema,
  square: squareSchema,
});

export const drillVerdictSchema = z.object({
  right: z.boolean(),
  /** Otherwise that round had been answered already, as in another tab, and nothing has changed. */
  counted: z.boolean(),
  /** When the drill comes back. */
  dueAt: timeSchema,
});

export const runScoreReportSchema = z.object({ score: runScoreSchema });

export type DueDrill = z.infer<typeof dueDrillSchema>;
export type BestRun = z.infer<typeof bestRunSchema>;
export type OwnDrills = z.infer<typeof ownDrillsSchema>;
export type DrillAnswer = z.infer<typeof drillAnswerSchema>;
export type DrillVerdict = z.infer<typeof drillVerdictSchema>;
