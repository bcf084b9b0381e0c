import {
  AI_LEVELS,
  DIRECTIONS,
  LIMITS,
  PRESET_NAMES,
  QUEUES,
  SERIES_LENGTHS,
  SIDES,
  WEAPONS,
  type Range,
  type Rules,
  refuse,
} from '@battleship/engine';
import { z } from 'zod';
import { failsAs } from './parse';
import { shipNameSchema } from './text';

export function within({ min, max }: Range): z.ZodInt {
  const { error } = failsAs((field) => refuse('invalid-input.range', { field, min, max }));
  return z.int({ error }).min(min, { error }).max(max, { error });
}

export const idSchema = z.string().regex(
  /^[\w-]{1,64}$/,
  failsAs((field) => refuse('invalid-input.id', { field })),
);
export const seatSchema = within({ min: 0, max: LIMITS.captains.max - 1 });
export const sideSchema = within({ min: 0, max: SIDES.length - 1 });
export const versionSchema = z.int().min(0);
/** Milliseconds since 1970, as far as a `Date` goes. */
export const timeSchema = z.int().min(0).max(8.64e15);
export const aiLevelSchema = z.enum(AI_LEVELS);
export const bestOfSchema = z.literal(SERIES_LENGTHS);
export const presetSchema = z.enum(PRESET_NAMES);
export const queueSchema = z.enum(QUEUES);
export const weaponSchema = z.enum(WEAPONS);
export const directionSchema = z.enum(DIRECTIONS);

/** Whether a square is inside the sector is for the rules to say, since they know its size. */
export const squareSchema = z.object({ row: z.int(), col: z.int() });

export const layoutSchema = z
  .array(squareSchema.extend({ direction: directionSchema }))
  .max(LIMITS.ships.max)
  .readonly();

export const rulesSchema = z.object({
  size: within(LIMITS.size),
  fleet: z
    .array(
      z.object({
        name: shipNameSchema,
        length: within(LIMITS.shipLength),
        weapon: weaponSchema.optional(),
      }),
    )
    .min(LIMITS.ships.min)
    .max(LIMITS.ships.max)
    .readonly(),
  contact: z.enum(['allowed', 'forbidden']),
  turn: z.enum(['alternate', 'hit-again', 'salvo']),
  sinking: z.enum(['outline', 'name']),
  letters: z.enum(['rows', 'columns']),
  clockSeconds: within(LIMITS.clockSeconds).nullable(),
  daysPerTurn: within(LIMITS.daysPerTurn).nullish(),
}) satisfies z.ZodType<Rules>;

export const refusalSchema = z.object({
  code: z.string(),
  message: z.string(),
  /** With `invalid-input`: the path of the field, and what was expected there. */
  field: z.string().optional(),
  detail: z.string().optional(),
  /** With `hunt-not-over`: the date of that hunt. */
  date: z.string().optional(),
});

/** Such as `es` or `pt-BR`. One that the server does not speak is no fault. */
export const localeSchema = z.string().max(35);

export const nothingSchema = z.object({});

/** Chosen by a client, so that what it sends again is done only once. */
export const commandIdSchema = z
  .string()
  .min(8)
  .max(64)
  .regex(
    /^[^\p{Cs}\0]*$/u,
    failsAs((field) => refuse('invalid-input.ill-formed', { field })),
  );
