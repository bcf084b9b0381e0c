import { checkLayout } from '../layout/check-layout';
import { sealOf } from '../layout/seal';
import type { MatchEvent } from '../log/events';
import { countMoves } from '../log/moves';
import { battleStart, withLayouts } from '../log/positions';
import { timeline } from '../log/timeline';
import { HUNTER_SEAT } from '../match/hunt';
import type { Match } from '../match/match';
import { type Refusal, refuse } from '../refusal';
import { checkBattle } from './check-battle';
import { checkHunt } from './check-hunt';
import { checkOpening } from './check-opening';

type Fleets = Pick<MatchEvent<'MatchFinished'>, 'layouts' | 'salts'>;

/** The finish of a closed hunt reveals nothing, so only a log that was never redacted has its fleet. */
function unrevealedFleets(log: readonly MatchEvent[]): Fleets | null {
  const layout = log.find((event) => event.type === 'FleetPlaced')?.layout;
  const salts = log.find((event) => event.type === 'BattleStarted')?.salts;
  return layout && salts ? { layouts: [null, layout], salts } : null;
}

function checkFleets(match: Match, { layouts, salts }: Fleets): Refusal | null {
  for (const { seat, seal } of match.captains) {
    if (match.hunt && seat === HUNTER_SEAT) {
      if (seal !== null || layouts[seat]) return refuse('inconsistent-match.hunt');
      continue;
    }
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
    return refuse('inconsistent-match.gap', {
      move: countMoves(log.slice(0, gap)),
      event: gap + 1,
    });
  const standing = timeline(log);
  const end = standing.findLast((event) => event.type === 'MatchFinished');
  if (!end) return refuse('inconsistent-match.cut', { move: countMoves(standing) });

  const start = battleStart(standing);
  const opening = checkOpening(standing.slice(0, start ?? undefined));
  if (!opening.ok) return opening;
  const unlike = opening.value.hunt && checkHunt(opening.value, log);
  if (unlike || start === null) return unlike;
  const fleets = opening.value.hunt && end.closed ? unrevealedFleets(standing) : end;
  if (!fleets) return refuse('fleet-not-shown');
  return (
    checkFleets(opening.value, fleets) ??
    checkBattle(withLayouts(opening.value, fleets.layouts), standing.slice(start))
  );
}
