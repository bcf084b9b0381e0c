import { z } from 'zod';
import { aiLevelSchema, commandIdSchema, seatSchema, squareSchema, versionSchema } from './values';

const chance = z.number().min(0).max(1);

const captainsSchema = z
  .array(
    z.object({
      seat: seatSchema,
      accuracy: chance.nullable(),
      hits: z.int(),
      expectedHits: z.number(),
      hopeless: z.int(),
      shotsToFind: z.number(),
    }),
  )
  .readonly();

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
      }),
    )
    .readonly(),
  captains: captainsSchema,
  /** Those who were removed from a party with ships afloat. */
  former: captainsSchema.optional(),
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
