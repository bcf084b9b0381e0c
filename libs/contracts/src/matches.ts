import { LIMITS, refuse, type MatchEvent, type MatchRequest } from '@battleship/engine';
import { z } from 'zod';
import { flagSchema } from './accounts';
import { eventSchema } from './events';
import { failsAs } from './parse';
import {
  matchSummarySchema,
  namedCaptainSchema,
  sectorPositionSchema,
  shownMatchSchema,
} from './records';
import { codeSchema, nameSchema } from './text';
import {
  aiLevelSchema,
  bestOfSchema,
  commandIdSchema,
  idSchema,
  presetSchema,
  refusalSchema,
  rulesSchema,
  seatSchema,
  sideSchema,
  timeSchema,
  versionSchema,
} from './values';

/** Strict, so that a misspelt setting is refused rather than played without. */
export const newMatchSchema = z.strictObject({
  preset: presetSchema,
  rules: rulesSchema.partial().strict().optional(),
  ai: z.array(aiLevelSchema).max(LIMITS.captains.max).readonly().optional(),
  rated: z.boolean().optional(),
  bestOf: bestOfSchema.optional(),
  commandId: commandIdSchema.optional(),
}) satisfies z.ZodType<MatchRequest>;

export const joinSchema = z.object({
  code: codeSchema,
  /** In a party, what to be called in this room. */
  name: nameSchema.optional(),
});

export const reclaimSchema = z.object({
  code: codeSchema,
  /** Who sits in the seat that the caller says is theirs. */
  playerId: idSchema,
});
/** `seat` is `null` for as long as the caller has to wait. */
export const placeSchema = z.object({ id: idSchema, seat: seatSchema.nullable() });

export const createdMatchSchema = z.object({
  id: idSchema,
  code: z.string(),
  seat: seatSchema.nullable(),
});
export const joinedMatchSchema = z.object({ id: idSchema, seat: seatSchema });
const eventsSchema: z.ZodType<readonly MatchEvent[]> = z.array(eventSchema);
export const eventListSchema = z.object({ events: eventsSchema });

/** Who won each earlier match in a chain of rematches, oldest first; `null` if it did not count. A side's first seat stands for it. */
export const earlierMatchesSchema = z.object({
  winners: z.array(seatSchema.nullable()),
  /** The same winners by who they are, since a party's seats change hands between rounds. */
  victors: z.array(
    z.object({ seat: seatSchema, playerId: idSchema.nullable(), ai: aiLevelSchema.nullable() }),
  ),
  /** In a party, the earlier rounds won by each captain, who has held that seat since that version. */
  wins: z.array(z.object({ seat: seatSchema, since: versionSchema, wins: z.int() })).optional(),
  /** In sides, the earlier rounds won by each, for as long as the rounds were in sides and nobody changed side. */
  sides: z.array(z.object({ side: sideSchema, wins: z.int() })).optional(),
});

export const openMatchSchema = matchSummarySchema.extend({
  phase: z.enum(['lobby', 'placement', 'battle']),
  ai: z.array(aiLevelSchema),
  /** The caller's seat. */
  seat: seatSchema,
  /** The match waits for the caller to place or to fire. */
  yourTurn: z.boolean(),
  /** In a slow match that has begun: when placement or the open turn runs out, outages included. */
  deadline: timeSchema.optional(),
  /** It has no other person in it and its battle has not begun, so the caller may dismiss it. */
  dismissible: z.boolean(),
  /** The sector that the caller is firing at, for the first six matches that are in battle. */
  target: sectorPositionSchema.optional(),
});

export const LONGEST_LIVE_LIST = 30;

const idListSchema = z.string().regex(
  new RegExp(`^[\\w-]{1,64}(,[\\w-]{1,64}){0,${LONGEST_LIVE_LIST - 1}}$`),
  failsAs((field) => refuse('invalid-input.id', { field })),
);

export const liveQuerySchema = z.object({
  limit: z.coerce.number().int().min(1).max(LONGEST_LIVE_LIST).default(LONGEST_LIVE_LIST),
  /** The ids of up to 30 quick matches that the caller is showing, with commas between. */
  keep: idListSchema.optional(),
});

/** The ids of up to 30 matches, with commas between. */
export const positionsQuerySchema = z.object({ ids: idListSchema.optional() });

/** In the order asked for, without those that do not exist, or hunts that the caller may not see yet. */
export const positionsSchema = z.object({ matches: z.array(shownMatchSchema) });

export const liveMatchesSchema = z.object({
  /** Newest first. */
  matches: z.array(shownMatchSchema),
  /** Those named by `keep` that are not among `matches`, since they have ended or newer ones have begun. */
  kept: z.array(shownMatchSchema),
});

/** The last to end first. */
export const recentMatchesSchema = z.object({ matches: z.array(shownMatchSchema) });

export const roomSchema = z.object({
  captains: z.array(namedCaptainSchema),
  /** The people who were removed from a party's battle, by the seats that they had. */
  former: z.array(namedCaptainSchema),
  /** Those who have asked a party for a seat, in the order of `Match.requests`. */
  waiting: z.array(z.object({ playerId: idSchema, name: z.string(), flag: flagSchema.optional() })),
  /** For the host, the captains and those who wait alone. */
  code: z.string().nullable(),
  /** What links for others should start with; `null` if the address in use will do. */
  origin: z.string().nullable(),
});

export const invitationSchema = z.object({
  id: idSchema,
  preset: presetSchema,
  rules: rulesSchema,
  rated: z.boolean(),
  /** It would be rated, but the caller and its host have had their rated duels for the day. */
  pastDailyLimit: z.boolean().optional(),
  bestOf: bestOfSchema.nullable(),
  phase: matchSummarySchema.shape.phase,
  captains: z.array(namedCaptainSchema),
  /** Why a newcomer could not take a seat now, if they could not. */
  closed: refusalSchema.nullable(),
});

export const myMatchesSchema = z.object({
  /** Unfinished matches: first those that wait for the caller, slow ones by their deadlines, and then the newest. Today's hunts come last. */
  open: z.array(openMatchSchema),
  /** The unfinished parties whose shared screen is the caller's, newest first. */
  hosted: z.array(matchSummarySchema),
  stats: z.object({ played: z.int(), won: z.int() }),
});

export type NewMatch = z.infer<typeof newMatchSchema>;
export type Join = z.infer<typeof joinSchema>;
export type Reclaim = z.infer<typeof reclaimSchema>;
export type Place = z.infer<typeof placeSchema>;
export type CreatedMatch = z.infer<typeof createdMatchSchema>;
export type JoinedMatch = z.infer<typeof joinedMatchSchema>;
export type EarlierMatches = z.infer<typeof earlierMatchesSchema>;
export type OpenMatch = z.infer<typeof openMatchSchema>;
export type MyMatches = z.infer<typeof myMatchesSchema>;
export type LiveMatches = z.infer<typeof liveMatchesSchema>;
export type LiveQuery = z.infer<typeof liveQuerySchema>;
export type RecentMatches = z.infer<typeof recentMatchesSchema>;
export type Room = z.infer<typeof roomSchema>;
export type Invitation = z.infer<typeof invitationSchema>;
export type EventList = z.infer<typeof eventListSchema>;
