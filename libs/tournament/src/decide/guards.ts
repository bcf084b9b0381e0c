import { refuse, type Refusal } from '@battleship/engine';
import { formatOf } from '../formats/formats';
import { obstacleFor } from '../setup/obstacle';
import { mostPlayers } from '../setup/settings';
import { isOver, type Tournament } from '../state/tournament';

/** Of each player, so that nobody can use up another's. */
export const MAX_CHANGES = 200;

export const OVER = refuse('wrong-phase.tournament-over');

export function checkRunning(tournament: Tournament): Refusal | null {
  if (isOver(tournament)) return OVER;
  return tournament.phase === 'lobby' ? refuse('wrong-phase.not-started') : null;
}

export function checkLobby(tournament: Tournament): Refusal | null {
  if (isOver(tournament)) return OVER;
  return tournament.phase === 'running' ? refuse('wrong-phase.started') : null;
}

/** Keeps a log from growing without end, as it would if somebody left and joined all day. */
export function checkGrowth({ changes }: Tournament, playerId: string): Refusal | null {
  return (changes.get(playerId) ?? 0) >= MAX_CHANGES ? refuse('too-many-changes.tournament') : null;
}

/** Why somebody new cannot join, or `null` if they can. */
export function checkEntry(tournament: Tournament): Refusal | null {
  const { phase, entrants, settings } = tournament;
  const max = mostPlayers(settings.format);
  if (isOver(tournament)) return OVER;
  const late = phase === 'running' ? formatOf(tournament).checkLateEntry(tournament) : null;
  return late ?? (entrants.size >= max ? refuse('tournament-full', { max }) : null);
}

/** What keeps a tournament in its lobby from starting, if anything does. */
export function obstacleTo({ phase, settings, entrants }: Tournament): Refusal | null {
  return phase === 'lobby' ? obstacleFor(settings, entrants.size) : null;
}
