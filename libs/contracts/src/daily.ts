import { refuse } from '@battleship/engine';
import { z } from 'zod';
import { playerSchema } from './accounts';
import { failsAs } from './parse';
import { idSchema } from './values';

/** A day of the player's own calendar, as `YYYY-MM-DD`. */
export const calendarDateSchema = z.iso.date(
  failsAs((field) => refuse('invalid-input.date', { field })),
);

const monthSchema = z.string().regex(
  /^\d{4}-(0[1-9]|1[0-2])$/,
  failsAs((field) => refuse('invalid-input.month', { field })),
);

export const newHuntSchema = z.object({ date: calendarDateSchema });

export const huntStateSchema = z.enum(['hunting', 'sunk', 'given-up', 'void']);

/** A player's hunt of one date. */
export const ownHuntSchema = z.object({
  matchId: idSchema,
  state: huntStateSchema,
  /** So far, while it is unfinished. */
  shots: z.int(),
  /** Its fleet was sunk before its date was over everywhere, so it counts in a streak. */
  isOnTime: z.boolean(),
});

export const huntResultSchema = z.object({
  /** What the admiral needed for the same fleet. */
  admiralShots: z.int(),
  /** How many people sank the fleet on time in each number of shots, fewest shots first, with no empty rows. */
  histogram: z.array(z.object({ shots: z.int(), count: z.int() })),
  /** The caller's hunt is one of those. One from the archive is not, nor is a bot's. */
  isInHistogram: z.boolean(),
  /** One more than the number who needed fewer shots. `null` unless the caller sank the fleet. */
  rank: z.int().nullable(),
  /** The share of the others who needed more shots, rounded down. `null` with no rank, or no others. */
  betterThanPercent: z.int().nullable(),
  /** Those whom the caller follows who sank the fleet on time, fewest shots first. */
  followed: z.array(playerSchema.extend({ shots: z.int(), matchId: idSchema })),
});

export const huntDaySchema = z.object({
  date: calendarDateSchema,
  /** How many people have sunk the fleet on time, so far. */
  hunters: z.int(),
  mine: ownHuntSchema.nullable(),
  /** Once the caller has sunk the fleet, or given up. */
  result: huntResultSchema.nullable(),
});

export const huntCalendarQuerySchema = z.object({
  /** The caller's own date. Without it, that of UTC. */
  today: calendarDateSchema.optional(),
  /** As `YYYY-MM`. Without it, the month of `today`. */
  month: monthSchema.optional(),
});

export const huntCalendarSchema = z.object({
  /** Dates in a row that were hunted on time, up to today or yesterday. */
  streak: z.int(),
  bestStreak: z.int(),
  /** Fleets sunk, those of the archive included. */
  played: z.int(),
  /** The fewest shots of a hunt that was on time. */
  bestShots: z.int().nullable(),
  /** The month's hunts, by date. */
  days: z.array(ownHuntSchema.extend({ date: calendarDateSchema })),
});

export type HuntState = z.infer<typeof huntStateSchema>;
export type OwnHunt = z.infer<typeof ownHuntSchema>;
export type HuntResult = z.infer<typeof huntResultSchema>;
export type HuntDay = z.infer<typeof huntDaySchema>;
export type HuntCalendarQuery = z.infer<typeof huntCalendarQuerySchema>;
export type HuntCalendar = z.infer<typeof huntCalendarSchema>;
