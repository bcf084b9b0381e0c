import type { Uptime } from '@battleship/engine';
import { nextWaveAt } from '../formats/arena';
import { isOver, type Tournament } from '../state/tournament';
import { obstacleTo } from './guards';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const LOBBY_LAPSES_MS = 14 * DAY_MS;
const HOLD_LAPSES_MS = 7 * DAY_MS;
/** For players to reconnect after an interruption, which may have been too short for `lostSince`. */
const AFTER_INTERRUPTION_MS = 30_000;

/** When it will start by itself. A time that fell in an outage is put off until people are back. */
export function autoStartAt(tournament: Tournament, { since }: Uptime): number | null {
  const { startsAt } = tournament.settings;
  if (tournament.phase !== 'lobby' || startsAt === null || obstacleTo(tournament)) return null;
  const wasMissed = tournament.createdAt < since && startsAt <= since;
  return wasMissed ? since + AFTER_INTERRUPTION_MS : startsAt;
}

/** When a running arena ends. Outages are added to its time. */
export function endsAt({ phase, settings, startedAt }: Tournament, uptime: Uptime): number | null {
  if (phase !== 'running' || settings.minutes === null || startedAt === null) return null;
  const end = startedAt + settings.minutes * MINUTE_MS + uptime.lostSince(startedAt);
  return uptime.since > startedAt ? Math.max(end, uptime.since + AFTER_INTERRUPTION_MS) : end;
}

/** When a break ends, unless the host holds it. One that was interrupted starts afresh. */
export function nextRoundAt(tournament: Tournament, uptime: Uptime): number | null {
  const { breakSince, heldSince, settings } = tournament;
  if (breakSince === null || heldSince !== null) return null;
  return Math.max(breakSince, uptime.since) + settings.breakSeconds * 1000;
}

/** When it is given up, if it has not been started by then, or is still on hold. */
export function lapsesAt(tournament: Tournament, uptime: Uptime): number | null {
  const { phase, createdAt, heldSince, settings } = tournament;
  const after = (start: number, length: number): number => start + length + uptime.lostSince(start);
  if (phase === 'lobby') return after(settings.startsAt ?? createdAt, LOBBY_LAPSES_MS);
  return heldSince === null ? null : after(heldSince, HOLD_LAPSES_MS);
}

/** Whether it pairs whoever is free at once, as an arena does, and so has no rounds to wait for. */
export function isPairingWaves({ phase, rounds, heldSince }: Tournament): boolean {
  return phase === 'running' && rounds === null && heldSince === null;
}

/**
 * When a `tick` will next have something to do, which may be now or earlier. With `null`, only a
 * result or another command can move it on. An interruption can only make the time later.
 */
export function dueTime(tournament: Tournament, uptime: Uptime): number | null {
  if (isOver(tournament)) return null;
  const times = [
    autoStartAt(tournament, uptime),
    nextRoundAt(tournament, uptime),
    isPairingWaves(tournament) ? nextWaveAt(tournament) : null,
    endsAt(tournament, uptime),
    lapsesAt(tournament, uptime),
  ].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}
