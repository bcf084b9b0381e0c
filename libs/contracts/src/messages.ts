import { LIMITS, type CaptainCommand, type Refusal } from '@battleship/engine';
import { z } from 'zod';
import type { EventList } from './matches';
import {
  aiLevelSchema,
  idSchema,
  layoutSchema,
  seatSchema,
  squareSchema,
  versionSchema,
} from './values';

export const handshakeSchema = z.object({ token: z.string().max(200).nullish() });

export const watchSchema = z.object({
  matchId: idSchema,
  after: versionSchema,
  as: z.literal('onlooker').optional(),
});

export const unwatchSchema = z.object({ matchId: idSchema });

const envelope = z.object({
  matchId: idSchema,
  commandId: z
    .string()
    .min(8)
    .max(64)
    .regex(/^\P{Cs}*$/u, { error: 'must be well-formed text' }),
});

export const commandSchema = z.discriminatedUnion('type', [
  envelope.extend({ type: z.literal('start') }),
  envelope.extend({ type: z.literal('addAi'), level: aiLevelSchema }),
  envelope.extend({ type: z.literal('removeAi'), seat: seatSchema }),
  envelope.extend({ type: z.literal('place'), layout: layoutSchema }),
  envelope.extend({ type: z.literal('ready') }),
  envelope.extend({
    type: z.literal('fire'),
    turn: versionSchema,
    target: seatSchema,
    squares: z.array(squareSchema).max(LIMITS.ships.max).readonly(),
  }),
  envelope.extend({ type: z.literal('resign') }),
  envelope.extend({ type: z.literal('rematch') }),
]) satisfies z.ZodType<CaptainCommand>;

export type WatchMessage = z.infer<typeof watchSchema>;
export type UnwatchMessage = z.infer<typeof unwatchSchema>;
export type CommandMessage = z.infer<typeof commandSchema>;

export interface EventsMessage extends EventList {
  readonly matchId: string;
}

export type Acknowledgement<Fields = unknown> = ({ readonly ok: true } & Fields) | Refusal;
export type WatchAcknowledgement = Acknowledgement<EventList>;
export type CommandAcknowledgement = Acknowledgement<{ readonly version: number }>;

/** The messages that a client sends, in the form that Socket.IO's types take. */
export interface ClientMessages {
  watch(message: WatchMessage, acknowledge: (reply: WatchAcknowledgement) => void): void;
  unwatch(message: UnwatchMessage): void;
  command(message: CommandMessage, acknowledge: (reply: CommandAcknowledgement) => void): void;
}

export interface ServerMessages {
  events(message: EventsMessage): void;
}
