import {
  dealLayout,
  neighbours,
  pick,
  PRESETS,
  sameSquare,
  Sector,
  shuffled,
  type Random,
  type Rules,
} from '@battleship/engine';
import { Officer } from '../levels/officer';
import { unresolvedHits } from '../levels/unresolved-hits';
import { rightSquares, type Drill } from './judge';
import { positionOf } from './position';
import { drillOf, isRealQuestion } from './question';

const RULES: readonly Rules[] = [PRESETS.classic.rules, PRESETS.sprint.rules];
const SHARE_OF_FINISHING = 0.4;
/** Until this share of the sector has been fired at, the answer is simply "the middle". */
const OPENING = 0.15;
/** Of the squares that a guess would be among, no more than this share is right. */
const BEST_GUESS = { hunting: 1 / 8, finishing: 1 / 2 };
/** Neighbouring positions are much alike, so a game that has failed this often is given up. */
const TRIES_A_GAME = 4;

/** What the officer knew before each shot. It aims plausibly, but leaves better squares to be found. */
function playedOut(rules: Rules, random: Random): Sector[] {
  const officer = new Officer();
  const positions: Sector[] = [];
  let known = Sector.empty(rules);
  let real = known.withLayout(dealLayout(rules, random));
  while (known.shipsAfloat > 0) {
    positions.push(known);
    const impact = real.resolve(pick(random, officer.aim(known, 1, random)));
    real = real.withImpact(impact);
    known = known.withImpact(impact).withFreeWater(1);
  }
  return positions;
}

/** Whether a tap without thought, beside a hit if there is one, is wrong at least as often as right. */
function resistsGuessing(drill: Drill, sector: Sector): boolean {
  const [open, right] = [sector.openSquares(), rightSquares(drill)];
  const hits = unresolvedHits(sector);
  if (hits.length === 0) return right.length <= BEST_GUESS.hunting * open.length;
  const beside = open.filter((square) =>
    neighbours(square, sector.size).some((next) => hits.some((hit) => sameSquare(hit, next))),
  );
  return right.length <= BEST_GUESS.finishing * beside.length;
}

/** A real question from a game that nobody played. The same dice give the same drill. */
export function generateDrill(random: Random): Drill {
  const isFinishing = random() < SHARE_OF_FINISHING;
  const suits = (sector: Sector): boolean =>
    sector.impacts.length >= OPENING * sector.size ** 2 &&
    unresolvedHits(sector).length > 0 === isFinishing;
  for (;;) {
    const positions = playedOut(pick(random, RULES), random).filter(suits);
    for (const sector of shuffled(random, positions).slice(0, TRIES_A_GAME)) {
      const drill = drillOf(positionOf(sector));
      if (isRealQuestion(drill) && resistsGuessing(drill, sector)) return drill;
    }
  }
}
