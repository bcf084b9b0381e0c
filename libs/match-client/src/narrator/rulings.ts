import { isAct, undoesRewind, type MatchEvent, type MatchLog } from '@battleship/engine';

export type RewindCode = 'rewound' | 'rewind-undone';

/** What staff, or the daily limit on rated duels, have done to a match. */
export interface Ruling {
  readonly version: number;
  readonly code:
    RewindCode | 'finish-restored' | 'voided' | 'restored' | 'ended' | 'hunt-closed' | 'unrated';
}

/** Long enough to outlast an AI's answer, which may come at once. */
const RECENT_FOR_TURNS = 4;

function rewindCode(events: readonly MatchEvent[], rewind: MatchEvent): RewindCode {
  return undoesRewind(events, rewind) ? 'rewind-undone' : 'rewound';
}

function rulingCode({ events, match }: MatchLog, event: MatchEvent): Ruling['code'] | null {
  switch (event.type) {
    case 'MatchRewound':
      return match.outcome ? 'finish-restored' : rewindCode(events, event);
    case 'MatchVoided':
      return event.voided ? 'voided' : 'restored';
    case 'PlacementStarted':
      return event.pastDailyLimit ? 'unrated' : null;
    case 'MatchFinished':
      // A hunt is also closed when its player turns out to have another of that date.
      if (match.hunt) return event.closed ? 'hunt-closed' : null;
      // What a tournament ended was none of the staff's doing, and the result says why.
      return event.closed && !event.closedFor ? 'ended' : null;
    default:
      return null;
  }
}

/** The last ruling, until a few turns have been played or the match has ended since. */
export function recentRuling(log: MatchLog): Ruling | null {
  let turns = 0;
  for (const event of log.events.toReversed()) {
    const code = rulingCode(log, event);
    if (code) return { version: event.version, code };
    if (event.type === 'TurnStarted') turns++;
    if (turns > RECENT_FOR_TURNS || event.type === 'MatchFinished') break;
  }
  return null;
}

/** The rewind that put the battle where it stands, if no move has been made since. */
export function rewindSinceLastShot({ events }: MatchLog): RewindCode | null {
  const last = events.findLast((event) => event.type === 'MatchRewound' || isAct(event));
  return last?.type === 'MatchRewound' ? rewindCode(events, last) : null;
}
