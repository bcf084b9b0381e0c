import { LIMITS, type CaptainCommand, type Refusal, type Seat } from '@battleship/engine';
import { z } from 'zod';
import type { EventList } from './matches';
import {
  aiLevelSchema,
  idSchema,
  layoutSchema,
  rulesSchema,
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

/** A square of `null` takes the crosshair away. */
export const aimSchema = z.object({
  matchId: idSchema,
  target: seatSchema,
  square: squareSchema.nullable(),
});

export const signalSchema = z.object({
  matchId: idSchema,
  signal: z.enum(['good-luck', 'good-shot', 'close-one', 'oops', 'thanks', 'good-game']),
});

const envelope = z.object({
  matchId: idSchema,
  commandId: z
    .string()
    .min(8)
    .max(64)
    .regex(/^[^\p{Cs}\0]*$/u, { error: 'must be well-formed text' }),
});

export const commandSchema = z.discriminatedUnion('type', [
  envelope.extend({ type: z.literal('start') }),
  envelope.extend({ type: z.literal('addAi'), level: aiLevelSchema }),
  envelope.extend({ type: z.literal('removeAi'), seat: seatSchema }),
  envelope.extend({ type: z.literal('setClock'), seconds: rulesSchema.shape.clockSeconds }),
  envelope.extend({ type: z.literal('lock'), locked: z.boolean() }),
  envelope.extend({ type: z.literal('removeCaptain'), seat: seatSchema }),
  envelope.extend({ type: z.literal('backToLobby') }),
  envelope.extend({ type: z.literal('pause') }),
  envelope.extend({ type: z.literal('unpause') }),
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
export type AimMessage = z.infer<typeof aimSchema>;
export type SignalMessage = z.infer<typeof signalSchema>;
export type Signal = SignalMessage['signal'];
export type CommandMessage = z.infer<typeof commandSchema>;

export interface EventsMessage extends EventList {
  readonly matchId: string;
}

export interface PresenceMessage {
  readonly matchId: string;
  /** The seats of the people who are watching it as captains. */
  readonly connected: readonly Seat[];
}

/** One of the player's matches has a new phase or turn, or a captain is ready. */
export interface NewsMessage {
  readonly matchId: string;
  /** It has just come to wait for this player. */
  readonly yourTurn: boolean;
}

export type Acknowledgement<Fields = unknown> = ({ readonly ok: true } & Fields) | Refusal;
export type WatchAcknowledgement = Acknowledgement<EventList & { readonly now: number }>;
export type CommandAcknowledgement = Acknowledgement<{ readonly version: number }>;

/** The messages that a client sends, in the form that Socket.IO's types take. */
export interface ClientMessages {
  watch(message: WatchMessage, acknowledge: (reply: WatchAcknowledgement) => void): void;
  unwatch(message: UnwatchMessage): void;
  command(message: CommandMessage, acknowledge: (reply: CommandAcknowledgement) => void): void;
  aim(message: AimMessage): void;
  signal(message: SignalMessage, acknowledge: (reply: Acknowledgement) => void): void;
  seek(message: object, acknowledge: (reply: Acknowledgement) => void): void;
  unseek(message: object): void;
  follow(message: object): void;
}

export interface ServerMessages {
  events(message: EventsMessage): void;
  presence(message: PresenceMessage): void;
  signal(message: SignalMessage & { readonly seat: Seat }): void;
  aim(message: AimMessage & { readonly seat: Seat }): void;
  paired(message: { readonly matchId: string }): void;
  news(message: NewsMessage): void;
  /** Why the socket is about to be closed. */
  dismissed(message: Pick<Refusal, 'code' | 'message'>): void;
}
