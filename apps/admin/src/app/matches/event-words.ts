import type { Match, MatchEvent, Seat } from '@battleship/engine';
import { shotInWords } from '@battleship/ui';

/** One event in a few words, given the match just after it. */
export function eventInWords(
  event: MatchEvent,
  match: Match,
  nameOf: (seat: Seat) => string,
): string {
  switch (event.type) {
    case 'ShotFired':
      return shotInWords(match, event, nameOf);
    case 'TurnStarted':
      return `${nameOf(event.seat)} to fire`;
    case 'CaptainResigned':
      return `${nameOf(event.seat)} is out: ${event.reason}`;
    case 'MatchFinished':
      if (event.aborted) return 'Aborted before each had fired';
      return event.winner === null ? 'Finished with no winner' : `${nameOf(event.winner)} wins`;
    case 'MatchRewound':
      return `Rewound to version ${event.toVersion}`;
    case 'MatchVoided':
      return event.voided ? 'Voided' : 'Result restored';
    default: {
      const words = event.type.replace(/\B[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
      return 'seat' in event && typeof event.seat === 'number'
        ? `${words}: ${nameOf(event.seat)}`
        : words;
    }
  }
}
