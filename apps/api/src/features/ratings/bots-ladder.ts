import { refuse, type MatchEvent } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { Refused } from '../../ground/refusals';
import { findPlayers } from '../../identity/players/find-players';
import type { Entry } from '../../play/commands/recorder';

/** Whether each is a bot's own account, and no owner could have one of them lose to another. */
export async function areRivalBots(
  manager: EntityManager,
  playerIds: readonly string[],
): Promise<boolean> {
  const players = await findPlayers(manager, playerIds);
  const owners = new Set([...players.values()].flatMap(({ ownerId }) => ownerId ?? []));
  return owners.size === playerIds.length;
}

/**
 * Marks a rated duel as one for the bots' ladder, as placement starts. A seat says only that a program
 * took it, and it is the database that knows a bot's own account from a token that acts for a person.
 */
export async function withBotsLadder(entry: Entry): Promise<readonly MatchEvent[]> {
  const { manager, events, after } = entry;
  const { rated, people, captains } = after.match;
  const start = events.find((event) => event.type === 'PlacementStarted');
  if (!start || !rated || !people.every(({ isBot }) => isBot)) return events;
  const playerIds = people.flatMap(({ playerId }) => playerId ?? []);
  if (await areRivalBots(manager, playerIds))
    return events.map((event) => (event === start ? { ...start, botsLadder: true } : event));
  if (captains.some(({ ai }) => ai !== null)) throw new Refused(refuse('cannot-be-rated.ai'));
  return events;
}
