import type { Match } from '@battleship/engine';

export function isClockedDuel({ isBetweenPeople, rules, outcome }: Match): boolean {
  return isBetweenPeople && rules.clockSeconds !== null && outcome === null;
}

/** The players who sit in a match themselves, and not through a program. */
export function playingInPerson({ people }: Match): string[] {
  return people.flatMap(({ playerId, isBot }) => (isBot ? [] : (playerId ?? [])));
}
