import type { Game } from './records';

/** Each player's points as they stand now, with those who have left or been removed. */
type Points = ReadonlyMap<string, number>;

/** The points of all of a player's rivals. A bye has no rival, and so adds nothing. */
export function buchholz(games: readonly Game[], points: Points): number {
  return games.reduce((sum, { rivalId }) => sum + (points.get(rivalId) ?? 0), 0);
}

/** The points of the rivals whom they beat. */
export function sonnebornBerger(games: readonly Game[], points: Points): number {
  const wins = games.filter(({ isWin }) => isWin);
  return buchholz(wins, points);
}
