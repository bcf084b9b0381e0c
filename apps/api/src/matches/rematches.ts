import {
  occupantOf,
  openRematch,
  type Context,
  type Match,
  type MatchEvent,
  type Successor,
} from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { findPlayers } from '../accounts/find-players';
import { toPlayer } from '../accounts/player.entity';
import { valueOrThrow } from '../server/refusals';
import { carryNames } from './captain-names';
import { moveRoomCode, renewPartyCode } from './room-codes';

/** A rematch's first events. Since the last match a guest may have signed up, or a player left or been banned. */
export async function rematchOpening(
  manager: EntityManager,
  previousId: string,
  previous: Match,
  context: Context,
): Promise<MatchEvent[]> {
  const players = await findPlayers(
    manager,
    [...previous.people, ...previous.requests].flatMap(({ playerId }) => playerId ?? []),
  );
  const successor: Successor = ({ playerId = '', bot }) => {
    const row = players.get(playerId);
    return row?.erasedAt === null && (row.bannedUntil ?? 0) <= context.now
      ? occupantOf({ playerId: row.id, guest: toPlayer(row).guest, bot })
      : null;
  };
  return valueOrThrow(openRematch(previous, previousId, context, successor));
}

/** What a room has outside its log goes on to the rematch: its code, and its captains' names. */
export async function carryOver(manager: EntityManager, from: string, to: string): Promise<void> {
  await moveRoomCode(manager, from, to);
  await renewPartyCode(manager, to);
  await carryNames(manager, from, to);
}
