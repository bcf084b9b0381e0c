import {
  isAutomatic,
  nearnessOf,
  type Means,
  type Review,
  type ShotReview,
  type UseReview,
} from '@battleship/ai';
import {
  checkWeapon,
  nearerEnd,
  neighbours,
  squareIndex,
  type Battle,
  type Chart,
  type Move,
  type Seat,
  type Sector,
  type Square,
} from '@battleship/engine';
import { percent, weaponName } from '@battleship/ui';
import { messageOf, replayText as t } from '@battleship/words';
import { aimInWords, shareOfBest } from '../caption';

const MAX_TRIES = 5;
/** A shot within this of the best chance is not worth trying again. */
const NEAR_ENOUGH = 0.01;
/** Nor is a use with this share of the best worth, which is only ever an estimate. */
const GOOD_USE = 0.95;

/** About how many turns a move gave away, or 0 if it was near enough to the best. */
function lossOf(review: ShotReview): number {
  const { hitChance, bestChance, use } = review;
  if (use) return nearnessOf(review) < GOOD_USE ? use.bestWorth - use.worth : 0;
  return bestChance - hitChance > NEAR_ENOUGH ? bestChance - hitChance : 0;
}

/** The indexes of the moves in which a captain gave away most, in the order they were played. */
export function worstMoves({ moves }: Battle, { shots }: Review, seat: Seat): number[] {
  return moves
    .flatMap(({ act, aimedIn }, index) => {
      const review = shots[index];
      const isOwn = act.seat === seat && !isAutomatic(act) && !aimedIn.captain(seat).former;
      return review && isOwn ? [{ index, loss: lossOf(review) }] : [];
    })
    .filter(({ loss }) => loss > 0)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MAX_TRIES)
    .map(({ index }) => index)
    .sort((a, b) => a - b);
}

function isBesideLiveHit(sector: Sector, square: Square): boolean {
  return neighbours(square, sector.size).some(
    (next) => sector.markAt(next) === 'hit' && !sector.shipAt(next)?.isSunk,
  );
}

/** One move to be made again, on the board as its captain knew it. */
export class Retry {
  readonly sector: Sector;
  readonly chart: Chart;
  /** What can be aimed. There is no choice in trying a shot again. */
  readonly options: UseReview['options'];

  constructor(
    private readonly number: number,
    private readonly move: Move,
    readonly review: ShotReview,
  ) {
    const { aimedIn, act } = move;
    this.sector = aimedIn.captain(act.target).sector;
    this.chart = aimedIn.chartOf(act.target);
    this.options = review.use?.options ?? [];
  }

  get played(): { readonly means: Means; readonly square: Square } {
    const { act } = this.move;
    return { means: this.among(act.type === 'WeaponUsed' ? act : {}), square: act.square };
  }

  get bestMeans(): Means {
    return this.among(this.review.use?.best ?? {});
  }

  get question(): string {
    const { number: move, review, chart } = this;
    const { act } = this.move;
    if (act.type === 'WeaponUsed') {
      const [aim, share] = [aimInWords(act, act.square, chart), shareOfBest(nearnessOf(review))];
      return t('tryQuestion.use', { move, weapon: act.weapon, aim, share });
    }
    return t(`tryQuestion.${act.result === 'miss' ? 'miss' : 'hit'}`, {
      move,
      square: chart.label(act.square),
      chance: percent(review.hitChance),
      best: percent(review.bestChance),
    });
  }

  /** As in battle, a torpedo takes any square for the nearer end of its line. */
  pointed({ weapon, direction }: Means, square: Square): Square {
    return weapon === 'torpedo' && direction
      ? nearerEnd(square, direction, this.sector.size)
      : square;
  }

  answerTo(means: Means, square: Square): string {
    const { sector, chart, review } = this;
    const { aimedIn, act } = this.move;
    const { weapon, direction } = means;
    const refusal = weapon
      ? checkWeapon(aimedIn, act.seat, act.target, { weapon, direction, square })
      : sector.checkShot(square, chart);
    if (refusal) return messageOf(refusal);
    return review.use ? this.weigh(means, square, review.use) : this.rate(square);
  }

  private among({ weapon, direction }: Means): Means {
    return this.options.find((one) => one.weapon === weapon && one.direction === direction) ?? {};
  }

  private weigh(means: Means, square: Square, { worth, bestWorth }: UseReview): string {
    const { worths = [] } = this.options.find((one) => one === means) ?? {};
    const tried = worths[squareIndex(square, this.sector.size)] ?? 0;
    const aim = aimInWords(means, square, this.chart);
    const picked = { aim, share: shareOfBest(tried / bestWorth) };
    if (tried >= bestWorth) return t('tryUse.best', { aim });
    if (tried >= GOOD_USE * bestWorth) return t('tryUse.good', picked);
    return t(tried > worth ? 'tryUse.better' : 'tryUse.noBetter', picked);
  }

  private rate(square: Square): string {
    const { sector, chart, review } = this;
    const chance = review.chances[squareIndex(square, sector.size)] ?? 0;
    const picked = { square: chart.label(square), chance: percent(chance) };
    if (chance < review.bestChance - NEAR_ENOUGH)
      return t(chance > review.hitChance + 1e-4 ? 'tryBetter' : 'tryNoBetter', picked);
    if (isBesideLiveHit(sector, square)) return t('tryBest.hit', picked);
    return t(sector.isInContact(square) ? 'tryBest.contact' : 'tryBest.room', picked);
  }
}

/** The weapon is named in the question, so one that has directions is offered by those alone. */
export function meansInWords({ weapon, direction }: Means): string {
  if (direction) return t(`means.${direction}`);
  return weapon ? weaponName(weapon) : t('means.shot');
}
