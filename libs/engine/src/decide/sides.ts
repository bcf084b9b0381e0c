import type { Seat } from '../log/events';
import type { Captain } from '../match/captain';
import type { Match } from '../match/match';
import { lineupsOf, SIDE_COUNTS, SIDES, type Side, type SideCount } from '../match/sides';
import { pick, type Random } from '../random';
import { refuse, type Refusal } from '../refusal';
import type { Draft } from './draft';
import { checkPartyLobby } from './guards';

const NO_SUCH_SIDE = refuse('no-such-side');

/** Where everybody else goes when one side is all that has been named. */
function secondTo(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** The smallest side, or a second one if only one has captains. */
export function sideForNewcomer({ sides: [first, ...others] }: Match): Side {
  if (!first) return 0;
  if (others.length === 0) return secondTo(first.side);
  const smallest = others.reduce(
    (least, next) => (next.captains.length < least.captains.length ? next : least),
    first,
  );
  return smallest.side;
}

/** Puts the lobby in sides. It records nothing if everybody is there already. */
export function arrangeSides(draft: Draft, sideOf: (captain: Captain) => Side): void {
  const { match } = draft;
  if (match.hasSides && match.captains.every((captain) => captain.side === sideOf(captain))) return;
  draft.record({ type: 'SidesChanged', sides: match.bySeat(sideOf) });
}

export function setSide(draft: Draft, seat: Seat, side: Side): Refusal | null {
  const { match } = draft;
  const refusal = checkPartyLobby(draft, 'setSide');
  if (refusal) return refusal;
  if (!SIDES.includes(side)) return NO_SUCH_SIDE;
  if (!match.findCaptain(seat)) return refuse('seat-changed.gone');
  arrangeSides(draft, (captain) => {
    if (captain.seat === seat) return side;
    return match.hasSides ? captain.side : secondTo(side);
  });
  return null;
}

/** People are dealt before AIs, so that both are spread evenly. `null` is every captain for themselves. */
export function dealSides(draft: Draft, count: SideCount | null): Refusal | null {
  const { hasSides, people, captains } = draft.match;
  const refusal = checkPartyLobby(draft, 'dealSides');
  if (refusal) return refusal;
  if (count === null) {
    if (hasSides) draft.record({ type: 'SidesChanged', sides: null });
    return null;
  }
  if (!SIDE_COUNTS.includes(count)) return NO_SUCH_SIDE;
  // Two sides may be asked for early, since newcomers fill a second side. They never open a third.
  if (count > Math.max(2, captains.length)) return refuse('too-few-captains.sides');
  const order = [...people, ...captains.filter(({ isPerson }) => !isPerson)];
  arrangeSides(draft, (captain) => order.indexOf(captain) % count);
  return null;
}

/** Why this lobby's sides could not start a round. One person alone can, and gets an AI rival. */
export function checkSidesCanPlay({ captains, isContested }: Match): Refusal | null {
  return captains.length > 1 && !isContested ? refuse('one-side') : null;
}

/** The side that fires first, if a rematch or an earlier start has settled that. */
function openingSide({ room, firstSeat, captains, sides }: Match): Side | null {
  const { firstSide } = room;
  if (firstSide !== null)
    return (sides.find(({ side }) => side >= firstSide) ?? sides[0])?.side ?? null;
  if (firstSeat === null) return null;
  return (captains.find(({ seat }) => seat >= firstSeat) ?? captains[0])?.side ?? null;
}

/** In a first round the lot falls among the sides that have a person, so a larger is no likelier. */
export function firstOfSides(match: Match, random: Random): Seat {
  const { people, captains } = match;
  const side = openingSide(match) ?? pick(random, lineupsOf(people)).side;
  const isOnIt = (captain: Captain): boolean => captain.side === side;
  return pick(random, (people.some(isOnIt) ? people : captains).filter(isOnIt)).seat;
}

/** The `firstSide` of the round after this one. */
export function nextOpeningSide(match: Match): Side | null {
  const side = match.hasSides ? openingSide(match) : null;
  if (side === null) return null;
  // A round that never came to battle has not used its turn to go first.
  const wasFought = match.captains.some(({ seal }) => seal !== null);
  return wasFought ? (side + 1) % SIDES.length : side;
}
