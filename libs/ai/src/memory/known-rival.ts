import type { Rules } from '@battleship/engine';
import type { Clues } from '../odds/clues';
import { blend, estimate } from '../odds/estimate';
import type { Estimate } from '../odds/estimator';
import { explain, type Explanations } from '../odds/explanations';
import { layoutWeight } from '../odds/habit';
import type { Spot } from '../odds/spot';
import { RivalModel, type Prior } from '../planning/rival-model';
import { roughOdds } from './familiar-layouts';
import type { Memory } from './past-match';
import { recollect, type Hunch, type Recollection } from './recollection';

/** Each costs an estimate, and a shot can test only one or two of them. */
const MOST_LAYOUTS = 2;
/** An old layout with lower odds would hardly change a move. */
const LEAST_ODDS = 0.03;
const EXPLAINING_EFFORT = 300;
/** A rival is well known if a fleet like none of theirs has less chance than this. */
const WELL_KNOWN = 0.12;
const KEPT_RIVALS = 64;

/** What is made of a sector, with and without the matches before it. */
export interface Reading extends Estimate {
  /** The chance that the fleet is a layout that has been seen before, or nearly. */
  readonly familiarity: number;
  /** In proportion to the chance of a whole layout. */
  weigh(layout: readonly Spot[]): number;
}

/** The model of any rival, blended with what this one has done before by how well each fits the shots. */
export class KnownRival {
  private readonly anybody: RivalModel;
  private readonly recollection: Recollection | null;
  private readonly scales = new Map<Hunch, number>();

  constructor(rules: Rules, prior: Prior, memory: Memory) {
    this.anybody = new RivalModel(rules, prior);
    this.recollection = recollect(memory, rules);
  }

  /** What to spend on explaining hits as anybody's, which matters little for a rival who is well known. */
  effortWithin(most: number): number {
    const isWellKnown = (this.recollection?.strange ?? 1) < WELL_KNOWN;
    return isWellKnown ? Math.min(most, EXPLAINING_EFFORT) : most;
  }

  read(clues: Clues, explanations: Explanations): Reading {
    const usual = this.anybody.estimate(clues, explanations.found);
    const { layouts = [], habit = null, strange = 1 } = this.recollection ?? {};
    const likeliest = layouts
      .map((layout) => ({ layout, odds: roughOdds(layout, clues) }))
      .filter(({ odds }) => odds >= LEAST_ODDS)
      .sort((a, b) => b.odds - a.odds)
      .slice(0, MOST_LAYOUTS)
      .map(({ layout }) => layout);
    const hunches: Hunch[] = habit ? [...likeliest, habit] : likeliest;
    if (hunches.length === 0) {
      return { ...usual, familiarity: 0, weigh: (layout) => this.anybody.weigh(layout) };
    }

    const parts = hunches.map((hunch) => {
      // A sample that was drawn for anybody may lack just the ships that this hunch expects.
      const { found } = explanations.areAll
        ? explanations
        : explain(clues, EXPLAINING_EFFORT, hunch.liking);
      const part = estimate(clues, found, hunch);
      return { ...part, evidence: part.weight * this.scaleOf(hunch) };
    });
    const blended = blend(clues, [{ ...usual, evidence: strange * usual.evidence }, ...parts]);
    const familiar = parts.slice(0, likeliest.length).reduce((sum, part) => sum + part.evidence, 0);
    return {
      ...blended,
      weight: usual.weight || (blended.weight > 0 ? Infinity : 0),
      familiarity: familiar / (blended.weight || 1),
      weigh: (layout) =>
        hunches.reduce(
          (sum, hunch) => sum + this.scaleOf(hunch) * layoutWeight(layout, hunch),
          strange * this.anybody.weigh(layout),
        ),
    };
  }

  /** What turns the weight that a hunch gives a layout into that layout's chance. */
  private scaleOf(hunch: Hunch): number {
    const scale =
      this.scales.get(hunch) ??
      hunch.chance / (this.recollection?.sea.under(hunch).weight || Infinity);
    this.scales.set(hunch, scale);
    return scale;
  }
}

const keptByPrior = new WeakMap<Prior, Map<string, KnownRival>>();

/**
 * Getting to know a rival takes longer than most moves do, and each move of a match brings a copy of
 * the same rules and memory. So those that were last asked for are kept.
 */
export function knownRival(rules: Rules, prior: Prior, memory: Memory): KnownRival {
  const kept = keptByPrior.get(prior) ?? new Map<string, KnownRival>();
  keptByPrior.set(prior, kept);
  const { size, fleet, contact } = rules;
  const key = JSON.stringify([size, fleet, contact, memory.map(({ layout }) => layout)]);
  const rival = kept.get(key) ?? new KnownRival(rules, prior, memory);
  kept.delete(key);
  kept.set(key, rival);
  const [stalest] = kept.keys();
  if (kept.size > KEPT_RIVALS && stalest) kept.delete(stalest);
  return rival;
}
