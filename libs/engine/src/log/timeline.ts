import type { EventType, MatchEvent } from './events';

/** What a rewind takes back. Everything else, such as a change of seat or a rematch, stands. */
const BATTLE_EVENTS: ReadonlySet<EventType> = new Set([
  'ClockStarted',
  'TurnStarted',
  'ShotFired',
  'TurnSkipped',
  'MatchPaused',
  'MatchUnpaused',
  'CaptainResigned',
  'MatchFinished',
]);

/**
 * The events that stand: the log without the battle events that rewinds superseded.
 *
 * It reads backwards, so that a rewind which was itself rewound supersedes nothing.
 */
export function timeline(log: readonly MatchEvent[]): MatchEvent[] {
  const standing: MatchEvent[] = [];
  let horizon = Infinity;
  for (const event of [...log].reverse()) {
    const superseded = event.version > horizon;
    if (!superseded || !BATTLE_EVENTS.has(event.type)) standing.push(event);
    if (!superseded && event.type === 'MatchRewound') horizon = event.toVersion;
  }
  return standing.reverse();
}

/** Whether this event is a rewind to just before another, which undoes it. Undoing that is a rewind again. */
export function undoesRewind(log: readonly MatchEvent[], event: MatchEvent): boolean {
  const next = event.type === 'MatchRewound' ? log[event.toVersion] : undefined;
  return next?.type === 'MatchRewound' && !undoesRewind(log, next);
}
