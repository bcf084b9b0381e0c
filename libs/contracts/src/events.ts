import { LETTERINGS, CLOSING_CAUSES, type EventType, type MatchEvent } from '@battleship/engine';
import { z } from 'zod';
import {
  aiLevelSchema,
  bestOfSchema,
  directionSchema,
  idSchema,
  layoutSchema,
  presetSchema,
  rulesSchema,
  seatSchema,
  sideSchema,
  squareSchema,
  timeSchema,
  versionSchema,
  weaponSchema,
} from './values';

const stamped = z.object({ version: versionSchema, at: timeSchema });
const ofSeat = stamped.extend({ seat: seatSchema });
const ofAsker = stamped.extend({ seat: seatSchema.nullable() });
const ofOccupant = ofSeat.extend({
  playerId: idSchema.optional(),
  ai: aiLevelSchema.optional(),
  guest: z.boolean().optional(),
  bot: z.boolean().optional(),
});
const ratingChange = z.object({
  before: z.number(),
  change: z.number(),
  deviationChange: z.number(),
});
const textBySeat = z.array(z.string().nullable()).readonly();

/** A log must stay readable whatever new names are later held to. */
const storedRulesSchema = rulesSchema.extend({
  fleet: z
    .array(z.object({ name: z.string(), length: z.int(), weapon: weaponSchema.optional() }))
    .readonly(),
});

const formatSchema = z.object({
  seats: z.int(),
  sharedScreen: z.boolean(),
  absence: z.enum(['forfeit', 'skip']),
  crowd: storedRulesSchema.pick({ size: true, fleet: true }).nullable(),
});

const anyEvent = z.discriminatedUnion('type', [
  stamped.extend({
    type: z.literal('MatchCreated'),
    preset: presetSchema,
    rules: storedRulesSchema,
    format: formatSchema,
    rated: z.boolean(),
    hostId: idSchema,
    bestOf: bestOfSchema.optional(),
    previousId: idSchema.optional(),
    branchOfId: idSchema.optional(),
    firstSeat: seatSchema.optional(),
    firstSide: sideSchema.optional(),
    listed: z.boolean().optional(),
    byChallenge: z.boolean().optional(),
    tournament: z.object({ id: idSchema, pairingId: idSchema, round: z.int() }).optional(),
    hunt: z.object({ date: z.iso.date() }).optional(),
  }),
  ofOccupant.extend({ type: z.literal('CaptainJoined'), side: sideSchema.optional() }),
  ofOccupant.extend({ type: z.literal('SeatChanged'), removed: z.boolean().optional() }),
  ofOccupant
    .omit({ ai: true })
    .extend({ type: z.literal('SeatRequested'), playerId: idSchema, seat: seatSchema.optional() }),
  stamped.extend({
    type: z.literal('RequestEnded'),
    playerId: idSchema,
    declined: z.boolean().optional(),
  }),
  ofSeat.extend({ type: z.literal('CaptainLeft') }),
  stamped.extend({ type: z.literal('ClockChanged'), clockSeconds: z.int().nullable() }),
  stamped.extend({
    type: z.literal('SidesChanged'),
    sides: z.array(sideSchema.nullable()).readonly().nullable(),
  }),
  stamped.extend({ type: z.literal('WeaponsChanged'), on: z.boolean() }),
  stamped.extend({ type: z.literal('LetteringChanged'), lettering: z.enum(LETTERINGS) }),
  stamped.extend({ type: z.literal('RoomLocked'), locked: z.boolean() }),
  stamped.extend({ type: z.literal('RoomClosed'), lapsed: z.boolean().optional() }),
  ofAsker.extend({ type: z.literal('LobbyReopened') }),
  stamped.extend({ type: z.literal('HostChanged'), hostId: idSchema }),
  stamped.extend({
    type: z.literal('PlacementStarted'),
    rules: storedRulesSchema,
    pastDailyLimit: z.boolean().optional(),
    botsLadder: z.boolean().optional(),
  }),
  ofSeat.extend({ type: z.literal('FleetPlaced'), layout: layoutSchema.optional() }),
  ofSeat.extend({ type: z.literal('CaptainReady') }),
  stamped.extend({
    type: z.literal('BattleStarted'),
    seals: textBySeat,
    salts: textBySeat.optional(),
  }),
  stamped.extend({
    type: z.literal('ClockStarted'),
    deadline: timeSchema,
    awaitsArrival: z.boolean().optional(),
  }),
  stamped.extend({ type: z.literal('DeadlineMoved'), deadline: timeSchema }),
  stamped.extend({ type: z.literal('ReminderGiven') }),
  ofSeat.extend({
    type: z.literal('OrdersGiven'),
    target: seatSchema.optional(),
    squares: z.array(squareSchema).readonly().optional(),
  }),
  ofSeat.extend({
    type: z.literal('TurnStarted'),
    shots: z.int(),
    deadline: timeSchema.nullable(),
  }),
  ofSeat.extend({
    type: z.literal('WeaponUsed'),
    target: seatSchema,
    weapon: weaponSchema,
    square: squareSchema,
    direction: directionSchema.optional(),
    contact: z.boolean().optional(),
  }),
  ofSeat.extend({
    type: z.literal('ShotFired'),
    target: seatSchema,
    square: squareSchema,
    result: z.enum(['miss', 'hit', 'sunk']),
    ship: z.int().optional(),
    squares: z.array(squareSchema).readonly().optional(),
    auto: z.boolean().optional(),
    ordered: z.boolean().optional(),
  }),
  ofSeat.extend({ type: z.literal('TurnSkipped') }),
  ofAsker.extend({ type: z.literal('MatchPaused') }),
  ofAsker.extend({ type: z.literal('MatchUnpaused') }),
  ofSeat.extend({
    type: z.literal('CaptainResigned'),
    reason: z.enum(['resigned', 'timeouts', 'abandoned', 'deadline']),
  }),
  stamped.extend({
    type: z.literal('MatchFinished'),
    winner: seatSchema.nullable(),
    layouts: z.array(layoutSchema.nullable()).readonly(),
    salts: textBySeat,
    ratings: z.array(ratingChange.nullable()).readonly().optional(),
    closed: z.boolean().optional(),
    closedFor: z.enum(CLOSING_CAUSES).optional(),
    aborted: z.boolean().optional(),
    leavers: z.array(seatSchema).readonly().optional(),
    resigned: z.boolean().optional(),
    overdue: z.boolean().optional(),
    memoryHelp: z.object({ kind: z.enum(['layout', 'habit']), matches: z.int().min(1) }).optional(),
  }),
  ofSeat.extend({ type: z.literal('RematchOffered') }),
  ofSeat.extend({ type: z.literal('RematchWithdrawn'), lapsed: z.boolean().optional() }),
  stamped.extend({ type: z.literal('RematchStarted'), matchId: idSchema }),
  stamped.extend({ type: z.literal('MatchRewound'), toVersion: versionSchema }),
  stamped.extend({ type: z.literal('MatchVoided'), voided: z.boolean() }),
]);

/** A type with no optional fields at any depth. Without this, a type that lacks one passes for the same. */
type Filled<T> = T extends readonly (infer Item)[]
  ? readonly Filled<Item>[]
  : T extends object
    ? { [Name in keyof T]-?: Filled<T[Name]> }
    : T;

type Same<A, B> = [A, Filled<A>, B, Filled<B>] extends [B, Filled<B>, A, Filled<A>] ? true : false;

type Parsed<Type> = Extract<z.output<typeof anyEvent>, { type: Type }>;

/** The types whose schema is missing, or differs in any field from the engine's declaration. */
type OutOfStep = {
  [Type in EventType]: Same<Parsed<Type>, MatchEvent<Type>> extends true ? never : Type;
}[EventType];

/**
 * Any event, as stored or as redacted. Parsing drops a field that a schema lacks, so a stored match
 * would lose it. If this line does not compile, the error names the event to mend above.
 */
export const eventSchema = anyEvent satisfies [OutOfStep] extends [never]
  ? z.ZodType<MatchEvent>
  : { schemaDiffersFor: OutOfStep };
