import { refuse, type Refusal } from '@battleship/engine/plain';
import { mostPlayers, TOURNAMENT_LIMITS, type Settings } from './settings';

/** Why this many players cannot start with these settings, or `null` if they can. */
export function obstacleFor(
  { format, rounds }: Pick<Settings, 'format' | 'rounds'>,
  players: number,
): Refusal | null {
  const { min } = TOURNAMENT_LIMITS.players;
  const max = mostPlayers(format);
  if (players < min) return refuse('cannot-start.players', { min });
  if (format === 'round-robin' && players > max)
    return refuse('cannot-start.round-robin', { max, players });
  if (format === 'swiss' && rounds !== null && rounds >= players)
    return refuse('cannot-start.rounds', {
      rounds,
      players,
      needed: rounds + 1,
      most: players - 1,
    });
  return null;
}
