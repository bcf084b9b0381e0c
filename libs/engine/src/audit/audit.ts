import { checkLayout } from '../layout/check-layout';
import { sealOf } from '../layout/seal';
import type { MatchEvent } from '../log/events';
import { battleStart, withLayouts } from '../log/positions';
import { timeline } from '../log/timeline';
import type { Match } from '../match/match';
import type { Refusal } from '../refusal';
import { checkBattle } from './check-battle';
import { checkOpening } from './check-opening';
import { inconsistent } from './findings';

const shotsIn = (events: readonly MatchEvent[]): number =>
  events.filter(({ type }) => type === 'ShotFired').length;

function checkFleets(
  match: Match,
  { layouts, salts }: MatchEvent<'MatchFinished'>,
): Refusal | null {
  for (const { seat, seal } of match.captains) {
    const layout = layouts[seat] ?? [];
    const misplaced = checkLayout(match.rules, layout);
    if (misplaced) return inconsistent(`Before move 1, in seat ${seat}: ${misplaced.message}`);
    if (sealOf(salts[seat] ?? '', layout) !== seal) {
      return inconsistent(
        `The fleet revealed for seat ${seat} is not the one that was sealed before move 1.`,
      );
    }
  }
  return null;
}

/**
 * Checks a finished log against itself: that the fleets revealed are those that were sealed, and that
 * every turn, result and the winner follow from them. It takes any well-formed events.
 */
export function audit(log: readonly MatchEvent[]): Refusal | null {
  const gap = log.findIndex(({ version }, index) => version !== index + 1);
  if (gap >= 0)
    return inconsistent(
      `After move ${shotsIn(log.slice(0, gap))}: event ${gap + 1} is missing or out of order.`,
    );
  const standing = timeline(log);
  const end = standing.findLast((event) => event.type === 'MatchFinished');
  if (!end)
    return inconsistent(
      `The log is cut short after move ${shotsIn(standing)}: the match has no finish.`,
    );

  const start = battleStart(standing);
  const opening = checkOpening(standing.slice(0, start ?? undefined));
  if (!opening.ok) return opening;
  if (start === null) return null;
  return (
    checkFleets(opening.value, end) ??
    checkBattle(withLayouts(opening.value, end.layouts), standing.slice(start))
  );
}
