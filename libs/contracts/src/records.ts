import { AI_LEVELS } from '@battleship/engine';
import { z } from 'zod';
import { playerSchema } from './accounts';
import { aiLevelSchema, idSchema, presetSchema, seatSchema } from './values';

/** `null` for one who can have no rating: a guest, or a former captain. */
const ratedSchema = z.object({ rating: z.int().nullable(), provisional: z.boolean() });

/** Who sits in a seat, by the name that they have today. */
export const namedCaptainSchema = z.object({
  seat: seatSchema,
  ai: aiLevelSchema.nullable(),
  bot: z.boolean(),
  /** `former` if they have deleted their account. */
  player: playerSchema.extend({ former: z.boolean(), ...ratedSchema.shape }).nullable(),
});

export const matchSummarySchema = z.object({
  id: idSchema,
  preset: presetSchema,
  custom: z.boolean(),
  size: z.int(),
  rated: z.boolean(),
  phase: z.enum(['lobby', 'placement', 'battle', 'finished']),
  createdAt: z.int(),
  captains: z.array(namedCaptainSchema),
});

const tallySchema = z.object({ played: z.int(), won: z.int() });

export const profileSchema = ratedSchema.extend({
  player: playerSchema,
  joinedAt: z.int(),
  stats: tallySchema.extend({
    /** Wins in a row up to now or, below zero, losses. */
    streak: z.int(),
    bestStreak: z.int(),
    /** From 0 to 1. */
    accuracy: z.number().nullable(),
    /** Over the duels won by sinking the whole fleet. */
    meanShotsToWin: z.number().nullable(),
    againstAi: z.array(tallySchema.extend({ level: aiLevelSchema })),
  }),
  /** The rating before the latest rated duels, and after each of them. */
  ratings: z.array(z.object({ at: z.int(), rating: z.int() })),
});

export const pageQuerySchema = z.object({
  page: z.coerce.number().int().min(1).max(1e6).default(1),
});

export const historySchema = z.object({
  page: z.int(),
  pages: z.int(),
  matches: z.array(
    matchSummarySchema.extend({
      seat: seatSchema,
      finishedAt: z.int(),
      /** `null` if the match does not count. */
      result: z.enum(['won', 'lost']).nullable(),
      shots: z.int(),
      ratingChange: z.int().nullable(),
    }),
  ),
});

/** For the size of sector that the player has used most: how many fleets covered each square. */
export const hidingMapSchema = z.object({
  size: z.int(),
  fleets: z.int(),
  counts: z.array(z.int()),
});

export const boardSchema = z.enum(['rating', ...AI_LEVELS]);

export const leaderboardSchema = z.object({
  /** Best first. */
  rows: z.array(ratedSchema.extend({ player: playerSchema, ...tallySchema.shape })),
});

export type NamedCaptain = z.infer<typeof namedCaptainSchema>;
export type MatchSummary = z.infer<typeof matchSummarySchema>;
export type Profile = z.infer<typeof profileSchema>;
export type PageQuery = z.infer<typeof pageQuerySchema>;
export type History = z.infer<typeof historySchema>;
export type HidingMap = z.infer<typeof hidingMapSchema>;
export type Board = z.infer<typeof boardSchema>;
export type Leaderboard = z.infer<typeof leaderboardSchema>;
