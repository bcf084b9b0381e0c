import { RATED_DUELS_A_DAY, undoesRewind, type MatchLog } from '@battleship/engine';

/** Long enough to outlast an AI's answer, which may come at once. */
const SHOWN_FOR_TURNS = 4;

/** What staff, or the limit on rated duels, have lately done to a match, in words for its captains. */
export function latestRuling({
  events,
  match,
}: MatchLog): { version: number; text: string } | null {
  const ruling = events.findLast(
    (event) =>
      event.type === 'MatchRewound' ||
      event.type === 'MatchVoided' ||
      (event.type === 'PlacementStarted' && event.pastDailyLimit) ||
      (event.type === 'MatchFinished' && event.closed),
  );
  if (!ruling) return null;
  const { version } = ruling;
  const since = events.slice(version);
  const isOld =
    since.filter(({ type }) => type === 'TurnStarted').length > SHOWN_FOR_TURNS ||
    since.some(({ type }) => type === 'MatchFinished');
  if (isOld) return null;
  if (ruling.type === 'PlacementStarted')
    return { version, text: `Unrated: you two have had ${RATED_DUELS_A_DAY} rated duels today.` };
  if (ruling.type === 'MatchVoided')
    return {
      version,
      text: `An admin ${ruling.voided ? 'voided' : 'restored'} this match’s result.`,
    };
  if (ruling.type !== 'MatchRewound') return { version, text: 'An admin ended this match.' };
  if (match.outcome) return { version, text: 'An admin put this match back to its finish.' };
  const deed = undoesRewind(events, ruling) ? 'undid the rewind' : 'rewound this match';
  return { version, text: `An admin ${deed}. Play on, though it will not count.` };
}
