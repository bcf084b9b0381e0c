import { refuse, type Match, type Refusal } from '@battleship/engine';
import { In, IsNull, type EntityManager } from 'typeorm';
import { botsOf, ownIdsOf, withBots } from '../../../identity/players/owners';
import { SeatRow } from '../../../play/read-models/match.entity';
import { hasAnotherAdmin } from '../staff-act';
import { pairingsLeftToOthers } from '../tournaments/own-tournaments';

export function checkNotPlaying(match: Match, staffId: string): Refusal | null {
  return match.outcome === null && match.captainOf(staffId) ? refuse('own-match.playing') : null;
}

/** An owner who saw the fleets could tell the bot where its rival's lies. */
export async function checkNoBotPlaying(
  manager: EntityManager,
  match: Match,
  staffId: string,
): Promise<Refusal | null> {
  const bots = match.outcome === null ? await botsOf(manager, staffId) : [];
  return bots.some(({ id }) => match.captainOf(id)) ? refuse('own-match.bot') : null;
}

/** Signing a rival out would run their clock down, and a reset link would open their fleet. Bots count as their owners. */
export async function checkNotRivals(
  manager: EntityManager,
  staffId: string,
  playerId: string,
): Promise<Refusal | null> {
  const theirs = await withBots(manager, playerId);
  const areRivals = await manager
    .createQueryBuilder(SeatRow, 's')
    .innerJoin(SeatRow, 'r', 'r.matchId = s.matchId AND r.playerId IN (:...theirs)', { theirs })
    .where({ playerId: In(await withBots(manager, staffId)), finishedAt: IsNull() })
    .getExists();
  return areRivals ? refuse('own-match.rival') : null;
}

/** Why an admin may not rule on a match of a tournament that they, or a bot of theirs, play in. */
export async function checkNotOwnTournament(
  manager: EntityManager,
  matchId: string,
  staffId: string,
): Promise<Refusal | null> {
  const own = await pairingsLeftToOthers(manager, staffId, matchId);
  return own.length > 0 ? refuse('own-match.tournament') : null;
}

/** The rulings on a match that an admin would be refused, for having played in it. */
export async function barredRulings(
  manager: EntityManager,
  matchId: string,
  staffId: string,
): Promise<('void' | 'rewind')[]> {
  const rulings = ['void', 'rewind'] as const;
  const refusals = await Promise.all(
    rulings.map((ruling) => checkNotOwnResult(manager, matchId, staffId, ruling)),
  );
  return rulings.filter((_, index) => refusals[index]);
}

/** Why an admin may not void or restore a match, or rewind it, if it is one that they or their bot played in. */
export async function checkNotOwnResult(
  manager: EntityManager,
  matchId: string,
  staffId: string,
  ruling: 'void' | 'rewind',
): Promise<Refusal | null> {
  const playerId = In(await ownIdsOf(manager, staffId));
  if (!(await manager.existsBy(SeatRow, { matchId, playerId })))
    return checkNotOwnTournament(manager, matchId, staffId);
  if (await hasAnotherAdmin(manager, staffId)) return refuse('own-match.played');
  // Even the only admin would then be playing in it, and so unable to undo that.
  return ruling === 'rewind' ? refuse('own-match.rewind') : null;
}
