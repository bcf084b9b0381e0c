import { refuse, type Refusal } from '@battleship/engine';
import { IsNull, MoreThan, type EntityManager } from 'typeorm';
import { CAPACITY } from '../../../ground/capacity';
import { DAY_MS } from '../../../ground/clock';
import { NOT_SIGNED_IN } from '../../../ground/refusals';
import { checkBan } from '../../../identity/players/bans';
import { findPlayer } from '../../../identity/players/find-players';
import { TournamentRow } from '../log/tournament.entity';

/**
 * A request can be let in just before its player is merged, erased or banned, and stored just after. It is
 * refused, since whatever went through their tournaments then has not seen this one.
 */
export async function checkStillThere(
  manager: EntityManager,
  playerId: string,
  now: number,
): Promise<Refusal | null> {
  const player = await findPlayer(manager, playerId);
  return player?.id === playerId ? checkBan(player, now) : NOT_SIGNED_IN;
}

/** Why an account may not host one more. */
export async function checkHosting(
  manager: EntityManager,
  hostId: string,
  now: number,
): Promise<Refusal | null> {
  const { openTournamentsOfHost: most, newTournamentsInADay } = CAPACITY;
  if ((await manager.countBy(TournamentRow, { hostId, finishedAt: IsNull() })) >= most)
    return refuse('too-many-tournaments', { most });
  const lately = await manager.countBy(TournamentRow, {
    hostId,
    createdAt: MoreThan(now - DAY_MS),
  });
  return lately >= newTournamentsInADay ? refuse('too-many-requests.tournaments') : null;
}

/** Why a player may not have the entries that they have, with the one that has just been stored. */
export async function checkEntries(
  manager: EntityManager,
  playerId: string,
): Promise<Refusal | null> {
  const most = CAPACITY.openTournamentsOfPlayer;
  const entries = await manager.query<unknown[]>(
    `SELECT 1 FROM tournament_entrants e JOIN tournaments t ON t.id = e.tournament_id
     WHERE e.player_id = $1 AND e.status IN ('active', 'paused') AND t.finished_at IS NULL`,
    [playerId],
  );
  return entries.length > most ? refuse('too-many-tournaments.entered', { most }) : null;
}
