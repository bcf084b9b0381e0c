import {
  allSquares,
  dealLayout,
  PRESETS,
  sameSquare,
  Sector,
  shuffled,
  type Layout,
  type Random,
  type Square,
} from '@battleship/engine';
import type { Wire } from '../wire';

export const RULES = PRESETS.classic.rules;

/** A whole classic match. Captains are numbered here in the order in which they fire. */
export interface Script {
  readonly layouts: readonly [Layout, Layout];
  readonly shots: readonly Square[];
}

export function shipsOf(layout: Layout): (readonly Square[])[] {
  return Sector.empty(RULES)
    .withLayout(layout)
    .ships.map(({ squares }) => squares);
}

/** Both fire at random, at fleets that lie alike, so it does not matter whose seat is drawn first. */
export function scriptBy(random: Random): Script {
  const layout = dealLayout(RULES, random);
  const occupied = shipsOf(layout).flat();
  const [one = [], other = []] = [0, 1].map(() => shuffled(random, allSquares(RULES.size)));
  const lastHit = (order: readonly Square[]): number =>
    order.findLastIndex((square) => occupied.some((own) => sameSquare(own, square)));
  const length = Math.min(2 * lastHit(one) + 1, 2 * lastHit(other) + 2);
  const shots = one.flatMap((square, index) => [square, other[index] ?? square]);
  return { layouts: [layout, layout], shots: shots.slice(0, length) };
}

/** A script in play on some server, ready for its first shot. */
export abstract class Duel {
  fired = 0;

  constructor(
    readonly script: Script,
    protected readonly balancer: readonly [Wire, Wire],
  ) {}

  get isOver(): boolean {
    return this.fired === this.script.shots.length;
  }

  get bytesRead(): number {
    return this.balancer[0].bytesRead + this.balancer[1].bytesRead;
  }

  /** Settles when the shooter has been answered and the rival told. */
  async fire(): Promise<void> {
    const square = this.script.shots[this.fired];
    if (!square) throw new RangeError('The match is over.');
    await this.shoot(this.fired++ % 2 === 0 ? 0 : 1, square);
  }

  async playOut(): Promise<void> {
    while (!this.isOver) await this.fire();
  }

  close(): void {
    for (const wire of this.balancer) wire.close();
  }

  protected abstract shoot(captain: 0 | 1, square: Square): Promise<void>;
}
