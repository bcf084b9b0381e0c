import { declarationOf, type MatchEvent } from './events';

/**
 * The events that stand: the log without those that rewinds have taken back.
 *
 * It reads backwards, so that a rewind which was itself rewound supersedes nothing.
 */
export function timeline(log: readonly MatchEvent[]): MatchEvent[] {
  const standing: MatchEvent[] = [];
  let horizon = Infinity;
  for (const event of [...log].reverse()) {
    const superseded = event.version > horizon;
    if (!superseded || declarationOf(event).onRewind === 'stands') standing.push(event);
    if (!superseded && event.type === 'MatchRewound') horizon = event.toVersion;
  }
  return standing.reverse();
}

/** Whether this event is a rewind to just before another, which undoes it. Undoing that is a rewind again. */
export function undoesRewind(log: readonly MatchEvent[], event: MatchEvent): boolean {
  const next = event.type === 'MatchRewound' ? log[event.toVersion] : undefined;
  return next?.type === 'MatchRewound' && !undoesRewind(log, next);
}
