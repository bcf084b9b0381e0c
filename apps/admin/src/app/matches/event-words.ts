import { huntEnding, type Match, type MatchEvent, type Seat } from '@battleship/engine';
import { shotInWords, useInWords } from '@battleship/match-client';
import { listOf, sideName } from '@battleship/words';
import { matchesText } from '@battleship/words/admin/matches';

function sidesInWords({ hasSides, sides }: Match, nameOf: (seat: Seat) => string): string {
  if (!hasSides) return matchesText('event.noSides');
  const lineups = sides.map(({ side, captains }) =>
    matchesText('event.lineup', {
      side: sideName(side),
      names: listOf(
        captains.map(({ seat }) => nameOf(seat)),
        'commas',
      ),
    }),
  );
  return matchesText('event.sides', { lineups: listOf(lineups) });
}

/** One event in a few words, given the match just after it and, for a weapon, the shots that follow. */
export function eventInWords(
  event: MatchEvent,
  match: Match,
  nameOf: (seat: Seat) => string,
  shots: readonly MatchEvent<'ShotFired'>[],
): string {
  switch (event.type) {
    case 'WeaponUsed':
      return useInWords(match, event, shots, nameOf);
    case 'SidesChanged':
      return sidesInWords(match, nameOf);
    case 'WeaponsChanged':
      return matchesText(event.on ? 'event.weaponsOn' : 'event.weaponsOff');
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
      if (event.winner === null) return matchesText('event.noWinner');
      return matchesText('event.won', {
        name: match.hasSides ? sideName(match.captain(event.winner).side) : nameOf(event.winner),
      });
    case 'MatchRewound':
      return matchesText('event.rewound', { version: event.toVersion });
    case 'MatchVoided':
      return event.voided ? matchesText('event.voided') : matchesText('event.restored');
    default: {
      if (event.type === 'CaptainJoined' && event.side !== undefined)
        return matchesText('event.joinedSide', {
          name: nameOf(event.seat),
          side: sideName(event.side),
        });
      const words = matchesText(`eventType.${event.type}`);
      return 'seat' in event && typeof event.seat === 'number'
        ? matchesText('event.ofSeat', { type: words, name: nameOf(event.seat) })
        : words;
    }
  }
}
