import {
  allSquares,
  neighbours,
  PRESETS,
  sameSquare,
  Sector,
  seededRandom,
  shuffled,
  type Impact,
  type Layout,
  type Rules,
  type Square,
} from '@battleship/engine';

export const FIRST_RULES: Rules = {
  ...PRESETS.classic.rules,
  size: 5,
  fleet: [
    { name: 'Submarine', length: 3 },
    { name: 'Patrol Boat', length: 2 },
  ],
};

/** They lie apart, so hits that are side by side are always on one ship. */
const RIVAL_LAYOUT: Layout = [
  { row: 1, col: 1, direction: 'across' },
  { row: 3, col: 1, direction: 'down' },
];
/** Water, so that one who follows the coach sees a miss before a hit. */
const OPENING: Square = { row: 3, col: 3 };

/** What has just happened, and the square that the coach points at next. */
export type Advice =
  | { readonly code: 'start' | 'miss' | 'missWhileHit' | 'hit' | 'line'; readonly square: Square }
  | { readonly code: 'sunk'; readonly square: Square; readonly ship: string }
  | { readonly code: 'won' };

/**
 * The rival's shots: a miss, a hit to show what one looks like, the rest of the water, and only then
 * the ships. The learner fires first, so even one who tries every square wins by a shot.
 */
function repliesTo(own: Sector): Square[] {
  const squares = shuffled(seededRandom(1), allSquares(own.size));
  const water = squares.filter((square) => !own.shipAt(square));
  const ships = squares.filter((square) => own.shipAt(square));
  return [...water.slice(0, 1), ...ships.slice(0, 1), ...water.slice(1), ...ships.slice(1)];
}

/** The first lesson's battle, against a rival who lets the learner win. */
export class FirstMatch {
  private constructor(
    /** The rival's sector, as the learner knows it. */
    readonly theirs: Sector,
    readonly own: Sector,
  ) {}

  static of(layout: Layout): FirstMatch {
    const empty = Sector.empty(FIRST_RULES);
    return new FirstMatch(empty, empty.withLayout(layout));
  }

  /** With the rival's answer. A shot that cannot be fired changes nothing. */
  fire(square: Square): FirstMatch {
    const { own } = this;
    if (this.theirs.shipsAfloat === 0 || this.theirs.markAt(square) !== 'open') return this;
    const theirs = this.theirs.withImpact(this.real.resolve(square));
    const reply = theirs.shipsAfloat > 0 && repliesTo(own)[own.impacts.length];
    return new FirstMatch(theirs, reply ? own.withImpact(own.resolve(reply)) : own);
  }

  get advice(): Advice {
    const last = this.theirs.impacts.at(-1);
    if (!last) return { code: 'start', square: OPENING };
    const square = this.nextAfter(last);
    if (!square) return { code: 'won' };
    const { ships } = this.real;
    switch (last.result) {
      case 'sunk':
        return { code: 'sunk', square, ship: ships[last.ship ?? -1]?.name ?? '' };
      case 'hit':
        return { code: this.isBesideHit(last.square) ? 'line' : 'hit', square };
      case 'miss': {
        const isOneDamaged = ships.some(({ damage, isSunk }) => damage > 0 && !isSunk);
        return { code: isOneDamaged ? 'missWhileHit' : 'miss', square };
      }
    }
  }

  private get real(): Sector {
    return this.theirs.withLayout(RIVAL_LAYOUT);
  }

  private isBesideHit(square: Square): boolean {
    const { theirs } = this;
    return neighbours(square, theirs.size).some((next) => theirs.markAt(next) === 'hit');
  }

  /** The coach knows where the ships are, which keeps the lesson short. */
  private nextAfter(last: Impact): Square | undefined {
    const afloat = this.real.ships.filter(({ isSunk }) => !isSunk);
    const ship =
      afloat.find(({ squares }) => squares.some((part) => sameSquare(part, last.square))) ??
      afloat.find(({ damage }) => damage > 0) ??
      afloat[0];
    const open = ship?.squares.filter((square) => this.theirs.markAt(square) === 'open');
    return open?.find((square) => this.isBesideHit(square)) ?? open?.[0];
  }
}
