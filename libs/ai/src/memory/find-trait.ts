import type { Habit } from '../odds/habit';
import type { Spot } from '../odds/spot';
import type { EmptySea } from './empty-sea';
import type { Sighting } from './sightings';
import { traitsOf, type Trait } from './traits';

/** How many times likelier a trait may make a spot, from the mildest on. */
const SOUGHT = [3, 10, 30, 100, 1000];
const SHUNNED = [1 / 3, 1 / 10, 1 / 30, 1 / 100];
/**
 * What a trait must add to the logarithm of the layouts' likelihood before it is believed. The more
 * there are of a sort, the better the best of them fits by chance.
 */
const TO_BELIEVE = { ofFleet: 4, ofOneLength: 6, ofOneSpot: 7, perStrength: 0.4 };

export interface Finding {
  /** Those that have the trait. */
  readonly spots: readonly Spot[];
  readonly strength: number;
  /** What it adds to that logarithm, beyond what it had to. */
  readonly evidence: number;
}

/** The ships of one length. For each spot: the chance that one is there, and the weight of those seen there. */
interface Kind {
  readonly length: number;
  readonly spots: readonly Spot[];
  readonly expected: Float64Array;
  readonly seen: Float64Array;
  readonly seenInAll: number;
}

/** How much of a kind's `expected` and `seen` is on spots that have a trait. */
interface Tally {
  readonly kind: Kind;
  readonly has: (at: number) => boolean;
  readonly expected: number;
  readonly seen: number;
}

function kindsUnder(habit: Habit, sightings: readonly Sighting[], sea: EmptySea): Kind[] {
  const { bySpot } = sea.under(habit);
  let first = 0;
  return sea.clues.groups.map(({ spots, count, length }) => {
    const expected = bySpot.slice(first, (first += spots.length)).map((ships) => ships / count);
    const seen = new Float64Array(spots.length);
    for (const { spots: fleet, weight } of sightings) {
      for (const ship of fleet.filter(({ cells }) => cells.length === length)) {
        const at = spots.indexOf(ship);
        seen[at] = (seen[at] ?? 0) + weight;
      }
    }
    return { length, spots, expected, seen, seenInAll: seen.reduce((sum, more) => sum + more, 0) };
  });
}

/** A plain loop, since it runs over every spot for every trait before each move. */
function tally(trait: Trait, kind: Kind): Tally {
  let expected = 0;
  let seen = 0;
  for (let at = 0; at < trait.length; at++) {
    if (trait[at] === 0) continue;
    expected += kind.expected[at] ?? 0;
    seen += kind.seen[at] ?? 0;
  }
  return { kind, has: (at) => trait[at] === 1, expected, seen };
}

/** The likelihood has one peak, so strengths are tried only for as long as they fit better. */
function fit(tallies: readonly Tally[], toBelieve: number): Omit<Finding, 'spots'> {
  let surplus = 0;
  for (const { kind, expected, seen } of tallies) surplus += seen - expected * kind.seenInAll;
  let best = { strength: 1, evidence: -toBelieve };
  for (const strength of surplus > 0 ? SOUGHT : SHUNNED) {
    const logarithm = Math.log(strength);
    let evidence = -toBelieve - TO_BELIEVE.perStrength * Math.abs(logarithm);
    for (const { kind, expected, seen } of tallies) {
      evidence += seen * logarithm - kind.seenInAll * Math.log(1 + (strength - 1) * expected);
    }
    if (evidence <= best.evidence) break;
    best = { strength, evidence };
  }
  return best;
}

/**
 * The trait of the whole fleet or of one length of ship, or else the one spot, that best explains
 * what this habit does not. `null` if chance explains the rest well enough.
 */
export function findTrait(
  habit: Habit,
  sightings: readonly Sighting[],
  sea: EmptySea,
): Finding | null {
  let best = { tallies: new Array<Tally>(), strength: 1, evidence: 0 };
  const consider = (tallies: Tally[], toBelieve: number): void => {
    const fitted = fit(tallies, toBelieve);
    if (fitted.evidence > best.evidence) best = { tallies, ...fitted };
  };
  const ofFleet: Tally[][] = [];
  for (const kind of kindsUnder(habit, sightings, sea)) {
    traitsOf(kind.length, sea.rules.size).forEach((trait, at) => {
      const one = tally(trait, kind);
      (ofFleet[at] ??= []).push(one);
      consider([one], TO_BELIEVE.ofOneLength);
    });
    kind.seen.forEach((seen, favourite) => {
      if (seen === 0) return;
      const expected = kind.expected[favourite] ?? 0;
      consider([{ kind, has: (at) => at === favourite, expected, seen }], TO_BELIEVE.ofOneSpot);
    });
  }
  for (const tallies of ofFleet) consider(tallies, TO_BELIEVE.ofFleet);
  const { tallies, strength, evidence } = best;
  const spots = tallies.flatMap(({ kind, has }) => kind.spots.filter((_, at) => has(at)));
  return evidence > 0 ? { spots, strength, evidence } : null;
}
