import {
  LETTERINGS,
  LIMITS,
  SIDE_COUNTS,
  type CaptainCommand,
  type WordedRefusal,
} from '@battleship/engine';
import { z } from 'zod';
import { eventListSchema } from './matches';
import {
  aiLevelSchema,
  commandIdSchema,
  directionSchema,
  idSchema,
  layoutSchema,
  localeSchema,
  nothingSchema,
  queueSchema,
  refusalSchema,
  rulesSchema,
  seatSchema,
  sideSchema,
  squareSchema,
  timeSchema,
  versionSchema,
  weaponSchema,
} from './values';

export const handshakeSchema = z.object({
  token: z.string().max(200).nullish(),
  language: localeSchema.optional(),
});

export const languageSchema = z.object({ language: localeSchema });

export const watchSchema = z.object({
  matchId: idSchema,
  after: versionSchema,
  as: z.literal('onlooker').optional(),
});

export const unwatchSchema = z.object({ matchId: idSchema });

/** A square of `null` takes the crosshair away. With a weapon, it shows all that is in reach. */
export const aimSchema = z.object({
  matchId: idSchema,
  target: seatSchema,
  square: squareSchema.nullable(),
  weapon: weaponSchema.optional(),
  direction: directionSchema.optional(),
});

/** A square of `null` takes the suggestion back. */
export const suggestSchema = z.object({
  matchId: idSchema,
  target: seatSchema,
  square: squareSchema.nullable(),
});

export const signalSchema = z.object({
  matchId: idSchema,
  signal: z.enum(['good-luck', 'good-shot', 'close-one', 'oops', 'thanks', 'good-game']),
});

/** Without a queue, it is `classic`. */
export const seekSchema = z.object({ queue: queueSchema.optional() });

const envelope = z.object({
  matchId: idSchema,
  commandId: commandIdSchema,
  seen: versionSchema.optional(),
});

export const commandSchema = z.discriminatedUnion('type', [
  envelope.extend({ type: z.literal('start') }),
  envelope.extend({ type: z.literal('addAi'), level: aiLevelSchema }),
  envelope.extend({ type: z.literal('removeAi'), seat: seatSchema }),
  envelope.extend({ type: z.literal('setClock'), seconds: rulesSchema.shape.clockSeconds }),
  envelope.extend({ type: z.literal('setSide'), seat: seatSchema, side: sideSchema }),
  envelope.extend({ type: z.literal('dealSides'), sides: z.literal(SIDE_COUNTS).nullable() }),
  envelope.extend({ type: z.literal('setWeapons'), on: z.boolean() }),
  envelope.extend({ type: z.literal('setLettering'), lettering: z.enum(LETTERINGS) }),
  envelope.extend({ type: z.literal('lock'), locked: z.boolean() }),
  envelope.extend({ type: z.literal('removeCaptain'), seat: seatSchema }),
  envelope.extend({ type: z.literal('allowRequest'), request: versionSchema }),
  envelope.extend({ type: z.literal('declineRequest'), request: versionSchema }),
  envelope.extend({ type: z.literal('withdrawRequest') }),
  envelope.extend({ type: z.literal('closeRoom') }),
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
    weapon: weaponSchema.optional(),
    direction: directionSchema.optional(),
  }),
  envelope.extend({
    type: z.literal('orders'),
    target: seatSchema,
    // The rules say how many may be given, in a sentence that names the limit.
    squares: z
      .array(squareSchema)
      .max(LIMITS.size.max ** 2)
      .readonly(),
  }),
  envelope.extend({ type: z.literal('resign') }),
  envelope.extend({ type: z.literal('rematch') }),
  envelope.extend({ type: z.literal('withdrawRematch') }),
]) satisfies z.ZodType<CaptainCommand>;

/** What a client may send: each one's `body` and, if it is answered, what comes beside `ok: true`. */
export const clientMessageSchemas = {
  watch: { body: watchSchema, reply: eventListSchema.extend({ now: timeSchema }) },
  unwatch: { body: unwatchSchema, reply: nothingSchema },
  command: { body: commandSchema, reply: z.object({ version: versionSchema }) },
  aim: { body: aimSchema },
  suggest: { body: suggestSchema },
  signal: { body: signalSchema, reply: nothingSchema },
  seek: { body: seekSchema, reply: nothingSchema },
  unseek: { body: nothingSchema, reply: nothingSchema },
  language: { body: languageSchema, reply: nothingSchema },
  follow: { body: nothingSchema, reply: nothingSchema },
} satisfies Record<keyof ClientMessages, { body: z.ZodType; reply?: z.ZodType }>;

/**
 * What the server sends unasked. Nothing parses these, or the replies above: they give the types,
 * and each release records them, so that a field cannot leave a type unnoticed.
 */
export const serverMessageSchemas = {
  events: eventListSchema.extend({ matchId: idSchema }),
  /** The seats of the people who are watching a match as its captains. */
  presence: z.object({ matchId: idSchema, connected: z.array(seatSchema).readonly() }),
  signal: signalSchema.extend({ seat: seatSchema }),
  aim: aimSchema.extend({ seat: seatSchema }),
  /** From an ally, or from the same captain on another socket. */
  suggest: suggestSchema.extend({ seat: seatSchema }),
  paired: z.object({ matchId: idSchema }),
  /** The player's next match in a tournament has been opened. */
  tournamentMatch: z.object({ tournamentId: idSchema, matchId: idSchema }),
  /** The search for a quick match is over, as a clock is running in another duel of the player's. */
  searchEnded: refusalSchema,
  /** One of the player's matches has a new phase or turn, or a captain is ready. */
  news: z.object({
    matchId: idSchema,
    /** It has just come to wait for this player. */
    yourTurn: z.boolean(),
  }),
  /** The player's inbox has changed. */
  inbox: nothingSchema,
  /** The site's settings have changed: time to read `GET site` again. */
  site: nothingSchema,
  /** Why the socket is about to be closed. */
  dismissed: refusalSchema,
};

export type WatchMessage = z.infer<typeof watchSchema>;
export type UnwatchMessage = z.infer<typeof unwatchSchema>;
export type AimMessage = z.infer<typeof aimSchema>;
export type SuggestMessage = z.infer<typeof suggestSchema>;
export type LanguageMessage = z.infer<typeof languageSchema>;
export type SeekMessage = z.infer<typeof seekSchema>;
export type SignalMessage = z.infer<typeof signalSchema>;
export type Signal = SignalMessage['signal'];
export type CommandMessage = z.infer<typeof commandSchema>;

export type ServerMessage<Name extends keyof typeof serverMessageSchemas> = Readonly<
  z.infer<(typeof serverMessageSchemas)[Name]>
>;

export type Acknowledgement<Fields = unknown> = Readonly<{ ok: true } & Fields> | WordedRefusal;
export type WatchAcknowledgement = Acknowledgement<
  z.infer<typeof clientMessageSchemas.watch.reply>
>;
export type CommandAcknowledgement = Acknowledgement<
  z.infer<typeof clientMessageSchemas.command.reply>
>;

/** The messages that a client sends, in the form that Socket.IO's types take. */
export interface ClientMessages {
  watch(message: WatchMessage, acknowledge: (reply: WatchAcknowledgement) => void): void;
  unwatch(message: UnwatchMessage): void;
  command(message: CommandMessage, acknowledge: (reply: CommandAcknowledgement) => void): void;
  aim(message: AimMessage): void;
  suggest(message: SuggestMessage): void;
  signal(message: SignalMessage, acknowledge: (reply: Acknowledgement) => void): void;
  seek(message: SeekMessage, acknowledge: (reply: Acknowledgement) => void): void;
  unseek(message: object): void;
  language(message: LanguageMessage): void;
  follow(message: object, acknowledge?: (reply: Acknowledgement) => void): void;
}

export type ServerMessages = {
  [Name in keyof typeof serverMessageSchemas]: (message: ServerMessage<Name>) => void;
};
