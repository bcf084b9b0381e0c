import { z } from 'zod';
import {
  aiLevelSchema,
  commandIdSchema,
  directionSchema,
  seatSchema,
  sideSchema,
  squareSchema,
  versionSchema,
  weaponSchema,
} from './values';

const chance = z.number().min(0).max(1);

const aimShape = {
  accuracy: chance.nullable(),
  hits: z.int(),
  expectedHits: z.number(),
  hopeless: z.int(),
  /** Only under rules with weapons. */
  weapons: z.object({ uses: z.int(), hits: z.int(), expectedHits: z.number() }).optional(),
};

const captainsSchema = z
  .array(z.object({ seat: seatSchema, ...aimShape, shotsToFind: z.number() }))
  .readonly();

/** With no weapon, it is a plain shot. */
const meansSchema = z.object({
  weapon: weaponSchema.optional(),
  direction: directionSchema.optional(),
});

/** The use of a weapon, as one decision. Worth is in turns saved. */
const useSchema = z.object({
  weapon: weaponSchema,
  expectedHits: z.number(),
  worth: z.number(),
  bestWorth: z.number(),
  /** What was worth most, when aimed at `bestSquare`. */
  best: meansSchema,
  /** The same weapon each way that it can point, and a plain shot, each with its worth at every square. */
  options: z.array(meansSchema.extend({ worths: z.array(z.number()).readonly() })).readonly(),
});

export const reviewSchema = z.object({
  shots: z
    .array(
      z.object({
        version: versionSchema,
        seat: seatSchema,
        hitChance: chance,
        bestChance: chance,
        bestSquare: squareSchema,
        exact: z.boolean(),
        chances: z.array(chance).readonly(),
        use: useSchema.optional(),
      }),
    )
    .readonly(),
  captains: captainsSchema,
  /** Those who were removed from a party with ships afloat. */
  former: captainsSchema.optional(),
  /** Only of a party in sides. */
  sides: z
    .array(z.object({ side: sideSchema, ...aimShape }))
    .readonly()
    .optional(),
  usualShotsToFind: z.number(),
  turningPoints: z.array(z.object({ move: z.int(), seat: seatSchema })).readonly(),
});

/** With status 202, it is only how much of the work is done. */
export const reviewReplySchema = z.union([reviewSchema, z.object({ progress: chance })]);

export const branchSchema = z.object({
  move: z.int().min(0),
  seat: seatSchema,
  level: aiLevelSchema,
  commandId: commandIdSchema.optional(),
});

export type ReviewReply = z.infer<typeof reviewReplySchema>;
export type Branch = z.infer<typeof branchSchema>;
