import { FORMAT_NAMES } from '@battleship/tournament/plain';
import { z } from 'zod';
import { playerSchema } from './accounts';
import { pageSchema } from './admin/lists';
import { TOURNAMENT_PHASES } from './tournament-limits';
import {
  idSchema,
  presetSchema,
  refusalSchema,
  rulesSchema,
  timeSchema,
  versionSchema,
} from './values';

/** Somebody in a tournament, by the name that they have there today. */
export const entrantSchema = playerSchema.omit({ id: true }).extend({
  playerId: idSchema,
  /** They have deleted their account. */
  former: z.boolean().optional(),
});

export const tournamentStandingSchema = entrantSchema.extend({
  /** From 1. Those who are equal on every tie-break share one. */
  rank: z.int(),
  points: z.number(),
  wins: z.int(),
  losses: z.int(),
  status: z.enum(['active', 'paused', 'left', 'removed', 'eliminated']),
  isPlaying: z.boolean(),
  /** In a knockout. */
  seed: z.int().optional(),
  /** In a Swiss. */
  buchholz: z.number().optional(),
  /** In a Swiss or a round-robin. */
  sonnebornBerger: z.number().optional(),
  /** In an arena: how many they have won running. */
  streak: z.int().optional(),
});

/** One game, bye or walkover. An arena numbers its waves of pairings as rounds. */
export const pairingSchema = z.object({
  id: idSchema,
  round: z.int(),
  /** Absent for a bye or a walkover. */
  matchId: idSchema.optional(),
  playerIds: z.array(idSchema).readonly(),
  winnerId: idSchema.nullable(),
  result: z.enum(['playing', 'played', 'bye', 'forfeit', 'decided', 'void', 'unscored']),
  /** In a best of 3: which game it is, from 1. */
  game: z.int().optional(),
  isThirdPlace: z.boolean().optional(),
});

/** `players` is in the order of `playerIds`. */
export const namedPairingSchema = pairingSchema.extend({ players: z.array(entrantSchema) });

export const tournamentSummarySchema = z.object({
  id: idSchema,
  name: z.string(),
  format: z.enum(FORMAT_NAMES),
  phase: z.enum(TOURNAMENT_PHASES),
  preset: presetSchema,
  rules: rulesSchema,
  rated: z.boolean(),
  listed: z.boolean(),
  /** `null` in an arena, and wherever the number is not settled until the start. */
  rounds: z.int().nullable(),
  /** `null` unless it is an arena. */
  minutes: z.int().nullable(),
  breakSeconds: z.int(),
  bestOf: z.literal([1, 3]),
  thirdPlace: z.boolean(),
  host: entrantSchema,
  playerCount: z.int(),
  createdAt: timeSchema,
  startsAt: timeSchema.nullable(),
  startedAt: timeSchema.nullable(),
  /** When it finished, or was cancelled. */
  finishedAt: timeSchema.nullable(),
  /** Those in first place, once it has finished. */
  winners: z.array(entrantSchema),
});

/** All of it, for a program. */
export const tournamentSchema = tournamentSummarySchema.extend({
  /** The latest round to be paired, or 0. */
  round: z.int(),
  standings: z.array(tournamentStandingSchema),
  pairings: z.array(pairingSchema),
});

const tieSchema = z.object({
  /** Two places, with `null` for a bye or for somebody who is not known yet. */
  players: z.array(entrantSchema.extend({ seed: z.int(), wins: z.int() }).nullable()),
  winnerId: idSchema.nullable(),
  matchIds: z.array(idSchema),
  /** The last of `matchIds` is being played. */
  isPlaying: z.boolean(),
  isThirdPlace: z.boolean(),
});

export const bracketSchema = z.object({
  rounds: z.array(z.object({ round: z.int(), ties: z.array(tieSchema) })),
});

/** What a page shows, and asks for again and again. */
export const tournamentOverviewSchema = tournamentSummarySchema.extend({
  version: versionSchema,
  /** The server's time, against which to count down. */
  now: timeSchema,
  /** For the host and the players or, if it is listed, for anybody. */
  code: z.string().nullable(),
  /** What links for others should start with; `null` or absent if the address in use will do. */
  origin: z.string().nullish(),
  round: z.int(),
  /** When an arena ends. */
  endsAt: timeSchema.nullable(),
  /** When the break ends. */
  nextRoundAt: timeSchema.nullable(),
  /** The host has asked that no further round be paired. */
  isHeld: z.boolean(),
  canJoin: z.boolean(),
  /** In the lobby: why it cannot start as things stand, as a sentence. */
  obstacle: z.string().nullable(),
  estimateMinutes: z.int(),
  /** The page that was asked for. */
  standings: z.array(tournamentStandingSchema),
  page: z.int(),
  pages: z.int(),
  podium: z.array(tournamentStandingSchema),
  /** Up to 12 of the matches in play, those of the best placed first. */
  live: z.array(namedPairingSchema),
  liveCount: z.int(),
  bracket: bracketSchema.nullable(),
  isHost: z.boolean(),
  /** The caller has been removed. If that was before the start, they have no `me` to say so. */
  isRemoved: z.boolean(),
  /** `matchId` is the match that the caller should be in now. */
  me: tournamentStandingSchema.extend({ matchId: idSchema.nullable() }).nullable(),
});

export const pairingsPageSchema = pageSchema(namedPairingSchema);
export const tournamentsPageSchema = pageSchema(tournamentSummarySchema);

export const myTournamentSchema = tournamentSummarySchema.extend({
  isHost: z.boolean(),
  /** `null` for a host who does not play. */
  status: tournamentStandingSchema.shape.status.nullable(),
  /** The match that the caller should be in now. */
  matchId: idSchema.nullable(),
});
export const myTournamentsSchema = z.object({ tournaments: z.array(myTournamentSchema) });

export const tournamentInvitationSchema = tournamentSummarySchema.extend({
  canJoin: z.boolean(),
  /** Why not, if not. */
  closed: refusalSchema.nullish(),
});

export const createdTournamentSchema = z.object({ id: idSchema, code: z.string() });
export const joinedTournamentSchema = z.object({ id: idSchema });

export const podiumSchema = z.object({
  tournamentId: idSchema,
  name: z.string(),
  format: tournamentSummarySchema.shape.format,
  /** 1, 2 or 3. */
  rank: z.int(),
  playerCount: z.int(),
  finishedAt: timeSchema,
});
/** The latest 50, and how many there are in all. */
export const podiumsSchema = z.object({ podiums: z.array(podiumSchema), total: z.int() });

export type Entrant = z.infer<typeof entrantSchema>;
export type TournamentStanding = z.infer<typeof tournamentStandingSchema>;
export type Pairing = z.infer<typeof pairingSchema>;
export type NamedPairing = z.infer<typeof namedPairingSchema>;
export type TournamentSummary = z.infer<typeof tournamentSummarySchema>;
export type TournamentDetails = z.infer<typeof tournamentSchema>;
export type BracketTie = z.infer<typeof tieSchema>;
export type Bracket = z.infer<typeof bracketSchema>;
export type TournamentOverview = z.infer<typeof tournamentOverviewSchema>;
export type MyTournament = z.infer<typeof myTournamentSchema>;
export type MyTournaments = z.infer<typeof myTournamentsSchema>;
export type TournamentInvitation = z.infer<typeof tournamentInvitationSchema>;
export type CreatedTournament = z.infer<typeof createdTournamentSchema>;
export type PodiumPlace = z.infer<typeof podiumSchema>;
export type Podiums = z.infer<typeof podiumsSchema>;
