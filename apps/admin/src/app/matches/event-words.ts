import { huntEnding, type Match, type MatchEvent, type Seat } from '@battleship/engine';
import { shotInWords } from '@battleship/match-client';
import { matchesText } from '@battleship/words/admin/matches';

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
      return matchesText('event.turn', { name: nameOf(event.seat) });
    case 'CaptainResigned':
      if (match.hunt) return matchesText('hunt.givesUp', { name: nameOf(event.seat) });
      return matchesText('event.out', { name: nameOf(event.seat), reason: event.reason });
    case 'MatchFinished':
      if (match.hunt) return matchesText(`hunt.${huntEnding(match) ?? 'hunting'}`);
      if (event.closedFor) return matchesText('event.closedFor', { cause: event.closedFor });
      if (event.aborted) return matchesText('event.aborted');
      return event.winner === null
        ? matchesText('event.noWinner')
        : matchesText('event.won', { name: nameOf(event.winner) });
    case 'MatchRewound':
      return matchesText('event.rewound', { version: event.toVersion });
    case 'MatchVoided':
      return event.voided ? matchesText('event.voided') : matchesText('event.restored');
    default: {
      const words = matchesText(`eventType.${event.type}`);
      return 'seat' in event && typeof event.seat === 'number'
        ? matchesText('event.ofSeat', { type: words, name: nameOf(event.seat) })
        : words;
    }
  }
}
