import { QUEUES } from '@battleship/engine';
import { z } from 'zod';
import { playerSchema } from './accounts';
import {
  commandIdSchema,
  idSchema,
  presetSchema,
  rulesSchema,
  seatSchema,
  timeSchema,
} from './values';

/** The match that a challenge offers. */
export const termsSchema = z.object({
  preset: presetSchema,
  rules: rulesSchema,
  rated: z.boolean(),
  /** It would be rated, but the two have had their rated duels for the day. */
  pastDailyLimit: z.boolean().optional(),
});

/** Strict, so that a misspelt `playerId` is refused rather than offered to everybody. */
export const newChallengeSchema = z.strictObject({
  /** Without it, anybody may accept. */
  playerId: idSchema.optional(),
  preset: presetSchema,
  rules: rulesSchema.partial().strict().optional(),
  rated: z.boolean().optional(),
  commandId: commandIdSchema.optional(),
});

export const acceptanceQuerySchema = z.object({
  /** By this a bot says that it plays with weapons. People need not. */
  weapons: z.enum(['true', 'false']).optional(),
});

export const sentChallengeSchema = z.object({ id: idSchema });

/** A guest's `rating` is `null`. */
const ratedPlayerSchema = playerSchema.extend({
  rating: z.int().nullable(),
  provisional: z.boolean(),
});

export const challengeSchema = z.object({
  id: idSchema,
  state: z.enum(['standing', 'accepted', 'declined', 'withdrawn', 'lapsed']),
  createdAt: timeSchema,
  from: ratedPlayerSchema,
  /** `null` if it is open to all. */
  to: ratedPlayerSchema.nullable(),
  terms: termsSchema,
  /** It has a clock, or is open to all and not slow, and so lapses when its sender leaves. */
  live: z.boolean(),
  /** Once it is accepted, for its two captains alone: the match, and the caller's seat. */
  match: z.object({ id: idSchema, seat: seatSchema }).optional(),
});

/** Those that stand, newest first. */
export const myChallengesSchema = z.object({
  incoming: z.array(challengeSchema),
  outgoing: z.array(challengeSchema),
});

export const lobbySchema = z.object({
  /** How many people have a socket open. Bots are not counted. */
  online: z.int(),
  searching: z.record(z.enum(QUEUES), z.int()),
  /** Of those open to all, the newest live ones and then the newest slow ones, each oldest first. */
  challenges: z.array(challengeSchema),
  /** The best of the bots that are online, each with its rating on the bots' ladder. */
  bots: z.array(ratedPlayerSchema),
});

export type Terms = z.infer<typeof termsSchema>;
export type NewChallenge = z.infer<typeof newChallengeSchema>;
export type SentChallenge = z.infer<typeof sentChallengeSchema>;
export type RatedPlayer = z.infer<typeof ratedPlayerSchema>;
export type Challenge = z.infer<typeof challengeSchema>;
export type MyChallenges = z.infer<typeof myChallengesSchema>;
export type Lobby = z.infer<typeof lobbySchema>;
