import { z } from 'zod';
import { layoutNameSchema } from './text';
import { idSchema, layoutSchema, rulesSchema } from './values';

/** A layout away from any match. `lengths` gives the length of the ship at each of its placements. */
export const keptLayoutSchema = z.object({
  size: z.int(),
  lengths: z.array(z.int()).readonly(),
  layout: layoutSchema,
});

export const savedLayoutSchema = keptLayoutSchema.extend({
  id: idSchema,
  name: z.string(),
  savedAt: z.int(),
});

export const ownLayoutsSchema = z.object({
  /** Newest first. */
  saved: z.array(savedLayoutSchema),
  /** The fleet last deployed under each set of rules, newest first. */
  last: z.array(keptLayoutSchema.extend({ deployedAt: z.int() })),
  /** No more can be saved once there are so many. */
  limit: z.int(),
});

export const newLayoutSchema = z.object({
  name: layoutNameSchema,
  /** The rules that it must be legal under. A match's own will do. */
  rules: rulesSchema.pick({ size: true, fleet: true, contact: true }),
  layout: layoutSchema,
});

export type KeptLayout = z.infer<typeof keptLayoutSchema>;
export type SavedLayout = z.infer<typeof savedLayoutSchema>;
export type OwnLayouts = z.infer<typeof ownLayoutsSchema>;
export type NewLayout = z.infer<typeof newLayoutSchema>;
