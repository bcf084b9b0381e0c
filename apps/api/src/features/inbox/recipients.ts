import type { Captain, Match } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { findPlayers } from '../../identity/players/find-players';

/** A captain who has an inbox, under today's ids: a log may still name a guest who has been merged. */
export interface Recipient {
  readonly captain: Captain;
  readonly playerId: string;
  /** Their rival, if it is a duel between players. */
  readonly otherId?: string;
  /** A bot's own account, which plays too many matches to be told how each went. */
  readonly isBot: boolean;
}

/** What a token plays for its owner is no news to them, and nor is a match against themselves. */
export async function recipientsIn(manager: EntityManager, match: Match): Promise<Recipient[]> {
  const { people, isBetweenPeople } = match;
  const players = await findPlayers(
    manager,
    people.flatMap(({ playerId }) => playerId ?? []),
  );
  return people.flatMap((captain) => {
    const player = players.get(captain.playerId ?? '');
    if (player?.erasedAt !== null) return [];
    const rival = isBetweenPeople ? people.find((other) => other !== captain) : undefined;
    const [otherId, isBot] = [players.get(rival?.playerId ?? '')?.id, player.ownerId !== null];
    if (otherId === player.id || (captain.isBot && !isBot)) return [];
    return [{ captain, playerId: player.id, otherId, isBot }];
  });
}
