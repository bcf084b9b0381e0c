import { type MatchEvent, policyOf } from '@battleship/engine';
import { NOT_SIGNED_IN, throwIf } from '../../ground/refusals';
import { checkBan } from '../../identity/players/bans';
import { findPlayers } from '../../identity/players/find-players';
import type { Entry } from './recorder';

function newcomerIn(event: MatchEvent): string | undefined {
  if (event.type === 'CaptainJoined') return event.playerId;
  return event.type === 'MatchCreated' && policyOf(event.format).host === 'screen'
    ? event.hostId
    : undefined;
}

/**
 * A request can be let in just before its player is merged, erased or banned, and stored just after.
 * It is refused, since whatever went through that player's matches then has not seen this one.
 */
export async function withPresentPlayers({
  manager,
  before,
  events,
  after,
}: Entry): Promise<readonly MatchEvent[]> {
  // A tournament has looked at all of its players together, in this write.
  if (after.match.tournament) return events;
  const players = await findPlayers(
    manager,
    events.flatMap((event) => newcomerIn(event) ?? []),
  );
  if (players.size === 0) return events;
  return events.map((event) => {
    const id = newcomerIn(event);
    const player = players.get(id ?? '');
    // One who was waiting is seated by somebody else's command, which must not fail for it.
    if (!player || before.match.requestOf(id ?? null)) return event;
    // A party's next round is opened by any captain, whatever has become of its host.
    if (event.type === 'MatchCreated' && event.previousId) return { ...event, hostId: player.id };
    throwIf(
      player.id === id && player.erasedAt === null ? checkBan(player, event.at) : NOT_SIGNED_IN,
    );
    return event;
  });
}
