import { layoutWeight, NO_HABIT, type Habit } from '../odds/habit';
import { isCrowded } from '../odds/rough-chances';
import type { Spot } from '../odds/spot';
import type { EmptySea } from './empty-sea';
import type { Sighting } from './sightings';
import { traitsOn, type Trait } from './traits';

/** How many times likelier a trait may make a spot. */
const STRENGTHS = [1 / 100, 1 / 30, 1 / 10, 1 / 3, 3, 10, 30, 100, 1000];
const TOUCHES = [0.02, 0.3, 3];
const MOST_TRAITS = 4;
/**
 * What a trait must add to the logarithm of the layouts' likelihood before it is believed. The more
 * there are of a kind, the better the best of them fits by chance.
 */
const TO_BELIEVE = { ofFleet: 4, ofOneLength: 6, ofOneSpot: 7, spacing: 2, perStrength: 0.4 };

export interface LearntHabit extends Habit {
  /** By how much, as a logarithm, the layouts bear it out beyond what chance would. */
  readonly evidence: number;
}

/** The ships of one length: where the habit so far would put one, and where they have been seen. */
interface Kind {
  readonly spots: readonly Spot[];
  readonly expected: readonly number[];
  readonly seen: readonly { readonly spot: Spot; readonly weight: number }[];
}

/** How the ships of one kind stand to a trait. */
interface Tally {
  readonly length: number;
  readonly expectedShare: number;
  readonly having: number;
  readonly all: number;
}

interface Finding {
  readonly trait: Trait;
  readonly strength: number;
  readonly evidence: number;
}

function kindsUnder(habit: Habit, sightings: readonly Sighting[], sea: EmptySea): Kind[] {
  const { bySpot } = sea.under(habit);
  const ships = sightings.flatMap(({ spots, weight }) => spots.map((spot) => ({ spot, weight })));
  let next = 0;
  return sea.clues.groups.map(({ spots, count, length }) => ({
    spots,
    expected: spots.map(() => (bySpot[next++] ?? 0) / count),
    seen: ships.filter(({ spot }) => spot.cells.length === length),
  }));
}

function tally(trait: Trait, { spots, expected, seen }: Kind): Tally {
  return {
    length: spots[0]?.cells.length ?? 1,
    expectedShare: spots.reduce(
      (sum, spot, at) => sum + (trait(spot) ? (expected[at] ?? 0) : 0),
      0,
    ),
    having: seen.reduce((sum, { spot, weight }) => sum + (trait(spot) ? weight : 0), 0),
    all: seen.reduce((sum, { weight }) => sum + weight, 0),
  };
}

function strongest<T extends { readonly evidence: number }>(first: T, others: readonly T[]): T {
  return others.reduce((best, other) => (other.evidence > best.evidence ? other : best), first);
}

const NO_FINDING: Finding = { trait: () => false, strength: 1, evidence: 0 };

function fit(trait: Trait, tallies: readonly Tally[], toBelieve: number): Finding {
  const findings = STRENGTHS.map((strength) => {
    const gain = tallies.reduce(
      (sum, { expectedShare, having, all }) =>
        sum + having * Math.log(strength) - all * Math.log(1 + (strength - 1) * expectedShare),
      0,
    );
    const doubt = toBelieve + TO_BELIEVE.perStrength * Math.abs(Math.log(strength));
    return { trait, strength, evidence: gain - doubt };
  });
  return strongest(NO_FINDING, findings);
}

/** The trait of the whole fleet, or of one length of ship, or the one spot, that explains most. */
function nextFinding(traits: readonly Trait[], kinds: readonly Kind[]): Finding {
  const ofTraits = traits.flatMap((trait) => {
    const tallies = kinds.map((kind) => tally(trait, kind));
    const ofLengths = tallies.map((one) =>
      fit((spot) => spot.cells.length === one.length && trait(spot), [one], TO_BELIEVE.ofOneLength),
    );
    return [fit(trait, tallies, TO_BELIEVE.ofFleet), ...ofLengths];
  });
  const ofSpots = kinds.flatMap((kind) =>
    kind.seen.map(({ spot: favourite }) => {
      const trait: Trait = (spot) => spot === favourite;
      return fit(trait, [tally(trait, kind)], TO_BELIEVE.ofOneSpot);
    }),
  );
  return strongest(NO_FINDING, [...ofTraits, ...ofSpots]);
}

/** With a liking, or a distaste, for ships that touch, if the layouts show one. */
function withSpacing(
  habit: LearntHabit,
  sightings: readonly Sighting[],
  sea: EmptySea,
): LearntHabit {
  if (sea.rules.contact === 'forbidden') return habit;
  const likelihoodUnder = (tried: Habit): number => {
    const total = sea.under(tried).weight || Infinity;
    return sightings.reduce(
      (sum, { spots, weight }) => sum + weight * Math.log(layoutWeight(spots, tried) / total),
      0,
    );
  };
  const toBeat = likelihoodUnder(habit) + TO_BELIEVE.spacing;
  const spaced = TOUCHES.map((touch) => {
    const gain = likelihoodUnder({ ...habit, touch }) - toBeat;
    return { ...habit, touch, evidence: habit.evidence + gain };
  });
  return strongest(habit, spaced);
}

/**
 * The few traits that these layouts show too often, or too seldom, for chance, taken strongest first.
 * `null` if there is none, as for nearly everybody who deals at random.
 */
export function learnHabit(sightings: readonly Sighting[], sea: EmptySea): LearntHabit | null {
  // There the estimates are too far out to say what chance would give.
  if (isCrowded(sea.rules)) return null;
  const traits = traitsOn(sea.rules.size);
  const likings = new Map<Spot, number>();
  const habit: Habit = { ...NO_HABIT, liking: (spot) => likings.get(spot) ?? 1 };
  let evidence = 0;
  for (let found = 0; found < MOST_TRAITS; found++) {
    const finding = nextFinding(traits, kindsUnder(habit, sightings, sea));
    if (finding === NO_FINDING) break;
    evidence += finding.evidence;
    for (const spot of sea.clues.groups.flatMap(({ spots }) => spots).filter(finding.trait)) {
      likings.set(spot, habit.liking(spot) * finding.strength);
    }
  }
  const learnt = withSpacing({ ...habit, evidence }, sightings, sea);
  return learnt.evidence > 0 ? learnt : null;
}
