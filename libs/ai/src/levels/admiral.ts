import {
  squareAt,
  type Random,
  type Rules,
  type Sector,
  type Square,
  type WeaponAim,
} from '@battleship/engine';
import { knownRival, type KnownRival, type Reading } from '../memory/known-rival';
import type { Memory } from '../memory/past-match';
import { afterMisses, readClues, type Clues } from '../odds/clues';
import { countPlacements, placementsBySpot } from '../odds/count-placements';
import { chancesOf, MOST_CONTACTS } from '../odds/estimate';
import { explain, type Explanations } from '../odds/explanations';
import { listLayouts } from '../odds/list-layouts';
import { isCrowded, roughChances } from '../odds/rough-chances';
import type { Cell, Spot } from '../odds/spot';
import { Whereabouts } from '../odds/whereabouts';
import { Endgame } from '../planning/endgame';
import { netShares, TWO_NETS, type Netting } from '../planning/net';
import type { Prior } from '../planning/rival-model';
import { highest, ranked } from '../planning/ranking';
import type { Armoury } from '../weapons/armoury';
import { useByGain } from '../weapons/by-gain';
import type { Shooter } from './shooter';

/** Work is counted in steps, never in time, so that a seed always gives the same move. */
const EXPLAINING_EFFORT = 1200;
const SALVO_EFFORT = 500;
/** For rating a sector, and for a crowded one, where explanations serve only the endgame. */
const LEAST_EFFORT = 200;
const ENDGAME = { layouts: 1000, candidates: 10, effort: 40_000 };
/** In a crowded sector only the estimate of a familiar layout is sound, so it must be this likely. */
const FAMILIAR_ENOUGH = 0.3;

/** What is known of a sector, and what follows from it. */
interface Appraisal {
  readonly clues: Clues;
  readonly explanations: Explanations;
  /** Its weight is about how many layouts fit. `null` if there are too many contacts to estimate. */
  readonly odds: Reading | null;
  readonly chances: Float64Array;
  /** The part of each chance that is of finishing a damaged ship; `null` if the chances are rough. */
  readonly damaged: Float64Array | null;
  /** As in an estimate; `null` if the chances are rough. */
  readonly bySpot: Float64Array | null;
}

/** Hunts by chances over whole fleets, learns how its rival hides, and searches the endgame. */
export class Admiral implements Shooter {
  private readonly models = new WeakMap<Rules, KnownRival>();
  /** A turn on which no weapon is used asks twice about one sector. */
  private last: { readonly sector: Sector; readonly appraisal: Appraisal } | null = null;

  constructor(
    private readonly prior: Prior,
    private readonly memory: Memory = [],
    private readonly netting: Netting = TWO_NETS,
  ) {}

  aim(sector: Sector, count: number, random: Random): Square[] {
    const cells = count === 1 ? this.shot(sector, random) : this.salvo(sector, count, random);
    return cells.map((cell) => squareAt(cell, sector.size));
  }

  arm(sector: Sector, armoury: Armoury, random: Random): WeaponAim | null {
    const { clues, chances, bySpot } = this.study(sector);
    const whereabouts = new Whereabouts(clues, bySpot ?? placementsBySpot(clues));
    return useByGain(sector, { whereabouts, chances }, armoury, random);
  }

  rate(sector: Sector): number {
    const { chances, clues } = this.appraise(sector, LEAST_EFFORT);
    return Math.min(1, highest(chances, clues.isOpen));
  }

  private shot(sector: Sector, random: Random): Cell[] {
    const appraisal = this.study(sector);
    const { clues, explanations, chances, odds } = appraisal;
    const favour = favourIn(clues, odds, this.netting);
    const scores = score(appraisal, favour);
    const order = ranked(scores, clues.isOpen, random);
    const [first = 0] = order;

    const isCertain = (chances[first] ?? 0) > 0.999;
    const layouts =
      !isCertain && explanations.areAll && odds && odds.weight <= 2 * ENDGAME.layouts
        ? listLayouts(clues, explanations.found, ENDGAME.layouts)
        : null;
    if (!layouts || !odds) return [first];
    const possibilities = layouts.map((ships) => ({
      weight: odds.weigh([...clues.wrecks, ...ships]),
      ships,
      cells: openCellsOf(ships, clues),
    }));
    const candidates = order
      .slice(0, ENDGAME.candidates)
      .filter((cell) => 2 * (scores[cell] ?? 0) > (scores[first] ?? 0));
    const showsOutline = sector.rules.sinking === 'outline';
    const endgame = new Endgame(possibilities, clues.isOpen, favour, showsOutline);
    return [endgame.best(candidates, ENDGAME.effort) ?? first];
  }

  /**
   * Each shot is aimed as if those before it that will probably miss have done so. What such a miss
   * does to the chances is taken from counting placements, which is cheap enough for twelve guns.
   */
  private salvo(sector: Sector, count: number, random: Random): Cell[] {
    const appraisal = this.appraise(sector, SALVO_EFFORT);
    const counted = countPlacements(appraisal.clues);
    const { isOpen } = appraisal.clues;
    const cells: Cell[] = [];
    let { clues } = appraisal;
    while (cells.length < count) {
      const change = countPlacements(clues).map((now, cell) => now / (counted[cell] || 1));
      const scores = score(appraisal, favourIn(clues, appraisal.odds, this.netting)).map(
        (was, cell) => was * (change[cell] ?? 0),
      );
      const cell = ranked(scores, isOpen, random).find((open) => !cells.includes(open));
      if (cell === undefined) break;
      cells.push(cell);
      if ((appraisal.chances[cell] ?? 0) * (change[cell] ?? 0) < 0.5) {
        clues = afterMisses(clues, [cell]);
      }
    }
    return cells;
  }

  private study(sector: Sector): Appraisal {
    if (this.last?.sector !== sector) {
      this.last = { sector, appraisal: this.appraise(sector, EXPLAINING_EFFORT) };
    }
    return this.last.appraisal;
  }

  private appraise(sector: Sector, effort: number): Appraisal {
    const clues = readClues(sector);
    const rival = this.modelOf(sector.rules);
    const explanations = explain(
      clues,
      isCrowded(sector.rules) ? LEAST_EFFORT : rival.effortWithin(effort),
    );
    const odds = clues.contacts.length <= MOST_CONTACTS ? rival.read(clues, explanations) : null;
    const known = { clues, explanations, odds };
    // A sample of the explanations can all lead nowhere.
    return odds &&
      odds.weight > 0 &&
      (!isCrowded(sector.rules) || odds.familiarity >= FAMILIAR_ENOUGH)
      ? { ...known, chances: chancesOf(odds), damaged: odds.damaged, bySpot: odds.bySpot }
      : { ...known, chances: roughChances(clues), damaged: null, bySpot: null };
  }

  private modelOf(rules: Rules): KnownRival {
    const model = this.models.get(rules) ?? knownRival(rules, this.prior, this.memory);
    this.models.set(rules, model);
    return model;
  }
}

/** Plain loops, since `flatMap` is slow and this is done for each layout of an endgame. */
function openCellsOf(ships: readonly Spot[], { isOpen }: Clues): Cell[] {
  const open: Cell[] = [];
  for (const { cells } of ships) for (const cell of cells) if (isOpen[cell]) open.push(cell);
  return open;
}

/** A net is for searching, which a familiar layout does not need. */
function favourIn(clues: Clues, odds: Reading | null, netting: Netting): Float64Array {
  const unfamiliar = 1 - (odds?.familiarity ?? 0);
  return netShares(clues, netting).map((share) => 1 + share * unfamiliar);
}

/** The chance of a hit, in which finding a new ship counts for more on a square of the net. */
function score({ clues, chances, damaged }: Appraisal, favour: Float64Array): Float64Array {
  // Rough chances bunch up near 1, where the counts behind them still tell squares apart.
  if (!damaged) return countPlacements(clues);
  return chances.map((chance, cell) => {
    const finishing = damaged[cell] ?? 0;
    return finishing + (chance - finishing) * (favour[cell] ?? 1);
  });
}
