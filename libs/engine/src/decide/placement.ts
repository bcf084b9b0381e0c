import { type Command } from './commands';
import { checkLayout } from '../layout/check-layout';
import type { Layout } from '../layout/placement';
import { drawSalt, sealOf } from '../layout/seal';
import type { Seat } from '../log/events';
import type { Captain } from '../match/captain';
import type { Match } from '../match/match';
import { pick } from '../random';
import { refuse, type Refusal } from '../refusal';
import { LIMITS, type AiLevel, type Rules } from '../rules/rules';
import { turnLength } from './deadlines';
import type { Draft } from './draft';
import { MAX_PLACEMENTS, TOO_MANY_PLACEMENTS } from './growth';
import { checkPhase } from './guards';
import { ARRIVAL_MS, PLACEMENT_MS, placementClockIsDue } from './schedule';
import { firstOfSides } from './sides';
import { nextAfter, startTurn } from './turns';

/** A person who sent no layout gets one as this level would: with no habit, good or bad. */
const HIDES_AT_RANDOM: AiLevel = 'recruit';

export function rulesForBattle({ rules, format, captains }: Match): Rules {
  return { ...rules, ...(captains.length > LIMITS.captains.min ? format.crowd : null) };
}

export function startPlacement(draft: Draft): void {
  const { captains } = draft.match;
  draft.record({ type: 'PlacementStarted', rules: rulesForBattle(draft.match) });
  for (const captain of captains) {
    if (!captain.isPerson) makeReady(draft, captain);
  }
  if (draft.match.isSlow || placementClockIsDue(draft.match, draft.context.awaySince))
    startPlacementClock(draft);
  else if (expectsBothAtOnce(draft.match)) startArrivalClock(draft);
}

/** A quick match, or a clocked challenge or rematch. The host of an invitation may have left it to wait. */
function expectsBothAtOnce({ isBetweenPeople, rules, wasPaired, previousId }: Match): boolean {
  return isBetweenPeople && rules.clockSeconds !== null && (wasPaired || previousId !== null);
}

export function startArrivalClock(draft: Draft): void {
  const deadline = draft.context.now + ARRIVAL_MS;
  draft.record({ type: 'ClockStarted', deadline, awaitsArrival: true });
}

export function startPlacementClock(draft: Draft): void {
  const { match, context } = draft;
  const length = (match.isSlow ? turnLength(match.rules) : null) ?? PLACEMENT_MS;
  draft.record({ type: 'ClockStarted', deadline: context.now + length });
}

function checkStillPlacing(
  draft: Draft,
  captain: Captain,
  command: Command['type'],
): Refusal | null {
  return (
    checkPhase(draft.match, 'placement', command) ??
    (captain.isReady ? refuse('already-ready') : null)
  );
}

export function place(draft: Draft, captain: Captain, layout: Layout): Refusal | null {
  const refusal =
    checkStillPlacing(draft, captain, 'place') ?? checkLayout(draft.match.rules, layout);
  if (refusal) return refusal;
  if (captain.placements >= MAX_PLACEMENTS) return TOO_MANY_PLACEMENTS;
  draft.record({
    type: 'FleetPlaced',
    seat: captain.seat,
    layout: layout.map(({ row, col, direction }) => ({ row, col, direction })),
  });
  return null;
}

export function ready(draft: Draft, captain: Captain): Refusal | null {
  const refusal = checkStillPlacing(draft, captain, 'ready');
  if (refusal) return refusal;
  if (!captain.hasPlaced) return refuse('fleet-not-placed');
  makeReady(draft, captain);
  startBattleIfReady(draft);
  return null;
}

/** The last layout that was accepted stands; a captain who sent none is dealt one. */
export function makeReady(draft: Draft, { seat, ai, hasPlaced }: Captain): void {
  const { rules } = draft.match;
  const { hideFleet, random } = draft.context;
  if (!hasPlaced) {
    const layout = hideFleet(ai ?? HIDES_AT_RANDOM, rules, random);
    draft.record({ type: 'FleetPlaced', seat, layout });
  }
  draft.record({ type: 'CaptainReady', seat });
}

export function startBattleIfReady(draft: Draft): void {
  if (!draft.match.captains.every((captain) => captain.isReady)) return;
  sealFleets(draft);
  startTurn(draft, firstToFire(draft));
}

export function sealFleets(draft: Draft): void {
  const { match, context } = draft;
  const salts = match.bySeat(({ sector }) => sector.layout && drawSalt(context.random));
  const seals = match.bySeat(({ seat, sector: { layout } }) => {
    const salt = salts[seat];
    return salt && layout ? sealOf(salt, layout) : null;
  });
  draft.record({ type: 'BattleStarted', seals, salts });
}

/** A person, but for a side that has none: drawn by lot, unless a rematch or a pairing has settled it. */
function firstToFire({ match, context }: Draft): Seat {
  if (match.hasSides) return firstOfSides(match, context.random);
  const { people, firstSeat } = match;
  return firstSeat === null ? pick(context.random, people).seat : nextAfter(firstSeat - 1, people);
}
