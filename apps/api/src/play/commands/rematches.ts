import {
  occupantOf,
  openRematch,
  type Context,
  type Match,
  type MatchEvent,
  type Successor,
} from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { valueOrThrow, throwIf } from '../../ground/refusals';
import { findPlayers } from '../../identity/players/find-players';
import { toPlayer } from '../../identity/players/player.entity';
import { carryNames } from '../rooms/captain-names';
import { moveRoomCode, renewPartyCode } from '../rooms/room-codes';
import { checkOpenMatches } from './open-match-limit';
import type { Projection } from './recorder';

/** A rematch's first events. Since the last match a guest may have signed up, or a player left or been banned. */
async function rematchOpening(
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

/** A rematch is created in the transaction that announces it, so that no link leads nowhere. */
export const openAnnouncedRematch: Projection = async (entry) => {
  const { manager, matchId, actor, events, after, open } = entry;
  const id = events.find((event) => event.type === 'RematchStarted')?.matchId;
  if (id === undefined) return;
  await open(id, (context) => rematchOpening(manager, matchId, after.match, context));
  if (actor.kind === 'player') throwIf(await checkOpenMatches(manager, actor.playerId));
  // What a room has outside its log goes on to the rematch.
  await moveRoomCode(manager, matchId, id);
  await renewPartyCode(manager, id);
  await carryNames(manager, matchId, id);
};
