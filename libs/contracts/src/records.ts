import { AI_LEVELS, LADDERS } from '@battleship/engine';
import { z } from 'zod';
import { playerSchema } from './accounts';
import {
  aiLevelSchema,
  idSchema,
  presetSchema,
  seatSchema,
  sideSchema,
  squareSchema,
} from './values';

/** `null` for one who can have no rating: a guest, or a former captain. */
const ratedSchema = z.object({ rating: z.int().nullable(), provisional: z.boolean() });

/** Who sits in a seat, by the name that they have today. */
export const namedCaptainSchema = z.object({
  seat: seatSchema,
  ai: aiLevelSchema.nullable(),
  bot: z.boolean(),
  /** Only in a party that is in sides. */
  side: sideSchema.optional(),
  /** `former` if they have deleted their account. The rating is their one for this match's rules. */
  player: playerSchema.extend({ former: z.boolean(), ...ratedSchema.shape }).nullable(),
});

export const matchSummarySchema = z.object({
  id: idSchema,
  preset: presetSchema,
  custom: z.boolean(),
  size: z.int(),
  rated: z.boolean(),
  /** Only of a slow match. */
  daysPerTurn: z.int().optional(),
  /** Only of a daily hunt. */
  hunt: z.object({ date: z.string() }).optional(),
  phase: z.enum(['lobby', 'placement', 'battle', 'finished']),
  createdAt: z.int(),
  captains: z.array(namedCaptainSchema),
});

/** One sector as an onlooker knows it, in few enough bytes to send dozens. */
export const sectorPositionSchema = z.object({
  seat: seatSchema,
  size: z.int(),
  /** A letter for each square, in reading order: `.` open, `o` miss, `x` hit, `-` free water. */
  marks: z.string(),
  /** The wrecks whose outline was told and, once the match is over, the ships that survived. */
  ships: z.array(
    squareSchema.extend({
      direction: z.enum(['across', 'down']),
      length: z.int(),
      sunk: z.boolean(),
    }),
  ),
  /** How many ships the fleet has, and how many of them are not sunk. */
  fleet: z.int(),
  afloat: z.int(),
  /** Where the last shot at this sector landed. */
  latest: squareSchema.nullable(),
  /** Only once sonar has been used on it. */
  sonar: z
    .object({
      /** The open squares that it found clear, by their places in `marks`. */
      clear: z.array(z.int()),
      /** The middle of each 3 × 3 with a contact that no hit has accounted for. */
      contacts: z.array(squareSchema),
    })
    .optional(),
});

/** A match as an onlooker knows it. */
export const matchPositionSchema = z.object({
  phase: matchSummarySchema.shape.phase,
  /** The seat that is to fire. */
  turn: seatSchema.nullable(),
  winner: seatSchema.nullable(),
  /** In seat order. */
  sectors: z.array(sectorPositionSchema),
});

export const shownMatchSchema = matchSummarySchema.extend({
  /** `null` if its log is damaged. */
  position: matchPositionSchema.nullable(),
});

const tallySchema = z.object({ played: z.int(), won: z.int() });

const ratingHistorySchema = z.array(z.object({ at: z.int(), rating: z.int() }));

/** Its own `rating`, `provisional` and `ratings` are those of the first of its `ladders`. */
export const profileSchema = ratedSchema.extend({
  player: playerSchema,
  /** Of a bot's account. */
  owner: playerSchema.optional(),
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
  ratings: ratingHistorySchema,
  /** `rating` and `sprint` for a person's account, `bots` for a bot's, and none for a guest. */
  ladders: z.array(
    tallySchema.extend({
      board: z.enum(LADDERS),
      rating: z.int(),
      provisional: z.boolean(),
      ratings: ratingHistorySchema,
    }),
  ),
  /** The last ten results that count, oldest first. */
  form: z.array(z.object({ matchId: idSchema, at: z.int(), result: z.enum(['won', 'lost']) })),
});

export const pageQuerySchema = z.object({
  page: z.coerce.number().int().min(1).max(1e6).default(1),
});

export const historySchema = z.object({
  page: z.int(),
  pages: z.int(),
  matches: z.array(
    shownMatchSchema.extend({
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

export const boardSchema = z.enum([...LADDERS, ...AI_LEVELS]);

export const leaderboardSchema = z.object({
  /** Best first. */
  rows: z.array(ratedSchema.extend({ player: playerSchema, ...tallySchema.shape })),
  /** On the `bots` board, the AI levels at their fixed ratings, best first. */
  levels: z.array(z.object({ level: aiLevelSchema, rating: z.int() })).optional(),
});

export type NamedCaptain = z.infer<typeof namedCaptainSchema>;
export type MatchSummary = z.infer<typeof matchSummarySchema>;
export type SectorPosition = z.infer<typeof sectorPositionSchema>;
export type MatchPosition = z.infer<typeof matchPositionSchema>;
export type ShownMatch = z.infer<typeof shownMatchSchema>;
export type Profile = z.infer<typeof profileSchema>;
export type PageQuery = z.infer<typeof pageQuerySchema>;
export type History = z.infer<typeof historySchema>;
export type HidingMap = z.infer<typeof hidingMapSchema>;
export type Board = z.infer<typeof boardSchema>;
export type Leaderboard = z.infer<typeof leaderboardSchema>;
