import { checkLayout } from '../layout/check-layout';
import { sealOf } from '../layout/seal';
import type { MatchEvent } from '../log/events';
import { battleStart, withLayouts } from '../log/positions';
import { timeline } from '../log/timeline';
import type { Match } from '../match/match';
import { type Refusal, refuse } from '../refusal';
import { checkBattle } from './check-battle';
import { checkOpening } from './check-opening';

const shotsIn = (events: readonly MatchEvent[]): number =>
  events.filter(({ type }) => type === 'ShotFired').length;

function checkFleets(
  match: Match,
  { layouts, salts }: MatchEvent<'MatchFinished'>,
): Refusal | null {
  for (const { seat, seal } of match.captains) {
    const layout = layouts[seat] ?? [];
    const misplaced = checkLayout(match.rules, layout);
    if (misplaced) return refuse('inconsistent-match.layout', { seat, fault: misplaced });
    if (sealOf(salts[seat] ?? '', layout) !== seal) {
      return refuse('inconsistent-match.seal', { seat });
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
    return refuse('inconsistent-match.gap', { move: shotsIn(log.slice(0, gap)), event: gap + 1 });
  const standing = timeline(log);
  const end = standing.findLast((event) => event.type === 'MatchFinished');
  if (!end) return refuse('inconsistent-match.cut', { move: shotsIn(standing) });

  const start = battleStart(standing);
  const opening = checkOpening(standing.slice(0, start ?? undefined));
  if (!opening.ok) return opening;
  if (start === null) return null;
  return (
    checkFleets(opening.value, end) ??
    checkBattle(withLayouts(opening.value, end.layouts), standing.slice(start))
  );
}
