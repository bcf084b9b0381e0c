import { hideFleet, type Memory } from '@battleship/ai';
import { fleetFits, LIMITS, type AiLevel, type Layout, type LayoutRules } from '@battleship/engine';
import { secureRandom } from '../../ground/secure-random';
import type { SearchRequest } from './ai-worker';

/** Each is well under a millisecond's work, and ample for any fleet that is not crowded. */
const QUICK_STEPS = 300;
const QUICK_DRAWS = 500;

/** Breaks off a decision that needs a search which is too long for the event loop. */
export class LongSearch extends Error {
  constructor(readonly request: SearchRequest) {
    super('This search needs a thread: see Dealer.');
  }
}

/** The first deal is several times slower than later ones, so the server makes it before it serves. */
export function warmUp(): void {
  const fleet = Array.from({ length: LIMITS.shipLength.max }, (_, at) => ({
    name: '',
    length: at + 1,
  }));
  hideFleet('admiral', { size: LIMITS.size.max, contact: 'allowed', fleet }, secureRandom);
}

const keyOf = (rules: LayoutRules, level: AiLevel | null): string =>
  JSON.stringify([level, rules.size, rules.contact, rules.fleet.map(({ length }) => length)]);

/**
 * Answers the engine's questions about layouts for one decision: from what has been found for it
 * already, or by a short search, or else by throwing `LongSearch`.
 */
export class Searches {
  private found: { key: string; answer: Layout | boolean; isUsed: boolean }[] = [];
  private memory?: Memory;

  get remembers(): boolean {
    return this.memory !== undefined;
  }

  /** From now on the admiral hides by this memory, so a layout that it found without is of no use. */
  remember(memory: Memory): void {
    this.memory = memory;
    this.found = this.found.filter(({ answer }) => typeof answer === 'boolean');
  }

  fits(rules: LayoutRules): boolean {
    const key = keyOf(rules, null);
    const known = this.found.find((entry) => entry.key === key);
    if (known) return known.answer === true;
    if (fleetFits(rules, QUICK_STEPS)) return true;
    throw new LongSearch({ rules, level: null });
  }

  /** No two fleets get the same layout. Breaking off adds no bias, as each throw starts afresh. */
  hideFleet(level: AiLevel, rules: LayoutRules): Layout {
    const key = keyOf(rules, level);
    const spare = this.found.find((entry) => entry.key === key && !entry.isUsed);
    if (spare && typeof spare.answer !== 'boolean') {
      spare.isUsed = true;
      return spare.answer;
    }
    const { memory } = this;
    let draws = 0;
    const random = (): number => {
      if (++draws > QUICK_DRAWS) throw new LongSearch({ rules, level, memory });
      return secureRandom();
    };
    const layout = hideFleet(level, rules, random, memory);
    this.found.push({ key, answer: layout, isUsed: true });
    return layout;
  }

  /** Takes a thread's answer, and gets ready for the decision to be made again from its start. */
  learn({ rules, level }: SearchRequest, answer: Layout | boolean): void {
    for (const entry of this.found) entry.isUsed = false;
    this.found.push({ key: keyOf(rules, level), answer, isUsed: false });
  }
}
