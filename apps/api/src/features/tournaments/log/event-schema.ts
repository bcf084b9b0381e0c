import { idSchema, presetSchema, rulesSchema, timeSchema } from '@battleship/contracts';
import {
  FORMAT_NAMES,
  type NewPairing,
  type Settings,
  type TournamentEventType,
  type TournamentFact,
} from '@battleship/tournament';
import { z } from 'zod';

/** A schema for every field, the optional ones too, since one that was left out would be lost on reading. */
type ShapeOf<Fields> = { readonly [Key in keyof Fields]-?: z.ZodType<Fields[Key]> };

const settings = z.object({
  format: z.enum(FORMAT_NAMES),
  preset: presetSchema,
  rules: rulesSchema,
  rated: z.boolean(),
  listed: z.boolean(),
  startsAt: timeSchema.nullable(),
  rounds: z.int().nullable(),
  minutes: z.int().nullable(),
  breakSeconds: z.int(),
  bestOf: z.literal([1, 3]),
  thirdPlace: z.boolean(),
} satisfies ShapeOf<Settings>);

const playerId = idSchema;
const flag = z.boolean().optional();

const outcome = {
  result: z.enum(['played', 'forfeit', 'decided', 'bye', 'unscored']),
  winnerId: playerId.nullable(),
};

const pairing = z.object({
  id: z.int(),
  playerIds: z.array(playerId).readonly(),
  tie: z.int().optional(),
  game: z.int().optional(),
  isThirdPlace: flag,
  outcome: z.object(outcome).optional(),
} satisfies ShapeOf<NewPairing>);

const FACTS = {
  TournamentCreated: z.object({ type: z.literal('TournamentCreated'), hostId: playerId, settings }),
  SettingsChanged: z.object({ type: z.literal('SettingsChanged'), settings }),
  TournamentRenamed: z.object({ type: z.literal('TournamentRenamed'), byStaff: z.boolean() }),
  EntrantJoined: z.object({
    type: z.literal('EntrantJoined'),
    playerId,
    rating: z.number().nullable(),
    bot: flag,
  }),
  EntrantPaused: z.object({ type: z.literal('EntrantPaused'), playerId, absent: flag }),
  EntrantReturned: z.object({ type: z.literal('EntrantReturned'), playerId }),
  EntrantLeft: z.object({ type: z.literal('EntrantLeft'), playerId }),
  EntrantRemoved: z.object({
    type: z.literal('EntrantRemoved'),
    playerId,
    reason: z.enum(['host', 'banned', 'erased', 'merged']),
  }),
  EntriesSwapped: z.object({ type: z.literal('EntriesSwapped'), from: playerId, to: playerId }),
  HostChanged: z.object({ type: z.literal('HostChanged'), hostId: playerId }),
  TournamentStarted: z.object({
    type: z.literal('TournamentStarted'),
    seeds: z.array(playerId).readonly(),
    rounds: z.int().nullable(),
  }),
  PairingsMade: z.object({
    type: z.literal('PairingsMade'),
    round: z.int(),
    pairings: z.array(pairing).readonly(),
  }),
  PairingSettled: z.object({
    type: z.literal('PairingSettled'),
    ...outcome,
    pairingId: z.int(),
    interruption: z.enum(['decided', 'removed', 'ended', 'cancelled']).optional(),
  }),
  PairingVoided: z.object({
    type: z.literal('PairingVoided'),
    pairingId: z.int(),
    voided: z.boolean(),
  }),
  RoundFinished: z.object({ type: z.literal('RoundFinished'), round: z.int() }),
  HoldChanged: z.object({ type: z.literal('HoldChanged'), held: z.boolean() }),
  TournamentFinished: z.object({
    type: z.literal('TournamentFinished'),
    reason: z.enum(['completed', 'host', 'exhausted', 'lapsed']),
  }),
  TournamentCancelled: z.object({
    type: z.literal('TournamentCancelled'),
    reason: z.enum(['host', 'staff', 'host-gone', 'lapsed']),
  }),
} satisfies { [Type in TournamentEventType]: { shape: ShapeOf<TournamentFact<Type>> } };

/** All that can be read back. Storing asks for this type, so no value can be missing from a schema. */
export type ReadableFact = z.infer<(typeof FACTS)[TournamentEventType]>;

const BY_TYPE = new Map<string, z.ZodType<TournamentFact>>(Object.entries(FACTS));

/** Throws unless these are the fields of such an event. */
export function parseFact(type: string, fields: unknown): TournamentFact {
  const schema = BY_TYPE.get(type);
  if (!schema) throw new Error('No event has that type.');
  return schema.parse(Object.assign({ type }, fields));
}
