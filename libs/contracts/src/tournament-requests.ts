import { FORMAT_NAMES, TOURNAMENT_LIMITS } from '@battleship/tournament/plain';
import { z } from 'zod';
import { momentSchema } from './admin/lists';
import { pageQuerySchema } from './records';
import { tournamentNameSchema } from './text';
import { commandIdSchema, idSchema, presetSchema, rulesSchema, within } from './values';

const settingsSchema = z.strictObject({
  name: tournamentNameSchema,
  format: z.enum(FORMAT_NAMES),
  preset: presetSchema,
  /** Settings that differ from the preset's. */
  rules: rulesSchema.partial().strict().optional(),
  /** Of a Swiss. Without it, or with `null`, a fitting number is chosen at the start. */
  rounds: within(TOURNAMENT_LIMITS.rounds).nullish(),
  /** Of an arena. */
  minutes: within(TOURNAMENT_LIMITS.minutes).optional(),
  /** Between rounds. */
  breakSeconds: within(TOURNAMENT_LIMITS.breakSeconds).optional(),
  rated: z.boolean().optional(),
  /** Without it, or with `null`, the host starts it. */
  startsAt: momentSchema.nullish(),
  /** Anybody may find it in the list, and join. */
  listed: z.boolean().optional(),
  /** Of a knockout, as is `thirdPlace`. */
  bestOf: z.literal([1, 3]).optional(),
  thirdPlace: z.boolean().optional(),
});

/** Strict, so that a misspelt setting is refused. One that the format does not use is ignored. */
export const newTournamentSchema = settingsSchema.extend({
  preset: presetSchema.default('sprint'),
  commandId: commandIdSchema.optional(),
});

/** What is left out stays as it is. */
export const tournamentChangesSchema = settingsSchema.partial();

/** `round` is the one that the host was looking at. If another has begun since, it is refused. */
export const holdSchema = z.object({ held: z.boolean(), round: z.int().min(0).optional() });
export const ownPauseSchema = z.object({ paused: z.boolean() });
export const removalSchema = z.object({ playerId: idSchema });
/** With no winner, both lose. */
export const decisionSchema = z.object({ pairingId: idSchema, winnerId: idSchema.nullable() });

export const pairingsQuerySchema = pageQuerySchema.extend({
  round: z.coerce.number().int().min(1).max(1_000_000).optional(),
  playerId: idSchema.optional(),
  /** With `true`, only those that are being played. */
  live: z.enum(['true', 'false']).optional(),
});

export type NewTournament = z.infer<typeof newTournamentSchema>;
export type TournamentChanges = z.infer<typeof tournamentChangesSchema>;
export type PairingDecision = z.infer<typeof decisionSchema>;
export type PairingsQuery = z.infer<typeof pairingsQuerySchema>;
