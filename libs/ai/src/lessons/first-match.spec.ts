import {
  allSquares,
  Chart,
  dealLayout,
  neighbours,
  sameSquare,
  seededRandom,
  shuffled,
} from '@battleship/engine';
import { FIRST_RULES, FirstMatch } from './first-match';

const chart = new Chart(5, 'rows');
const start = (random) => FirstMatch.of(dealLayout(FIRST_RULES, random));

it('shows one who follows the coach a miss, a hit, a line and a sinking, and wins in six shots', () => {
  let match = start(seededRandom(1));
  const told = [];
  for (let advice = match.advice; advice.code !== 'won'; advice = match.advice) {
    told.push(`${advice.code} ${chart.label(advice.square)}`);
    match = match.fire(advice.square);
  }
  expect(told).toEqual(['start D4', 'miss B2', 'hit B3', 'line B4', 'sunk D2', 'hit E2']);
  expect(match.own.impacts.map(({ result }) => result).join(' ')).toBe('miss hit miss miss miss');
  expect(match.fire({ row: 0, col: 0 })).toBe(match);
});

it('says only what is true, and lets the learner win, wherever they fire', () => {
  const random = seededRandom(2);
  const lengths = new Set();
  for (let game = 0; game < 100; game++) {
    let match = start(random);
    for (const shot of shuffled(random, allSquares(5))) {
      match = match.fire(shot);
      expect(match.fire(shot)).toBe(match);
      const { advice, theirs, own } = match;
      expect(own.shipsAfloat).toBeGreaterThan(0);
      expect(advice.code === 'won').toBe(theirs.shipsAfloat === 0);
      if (advice.code === 'won') break;

      const burning = allSquares(5).filter(
        (square) => theirs.markAt(square) === 'hit' && !theirs.shipAt(square),
      );
      const isBeside = (a, b) => neighbours(a, 5).some((next) => sameSquare(next, b));
      const partner = burning.find((hit) => isBeside(hit, shot));
      const { result } = theirs.impacts.at(-1);
      const truth = {
        start: false,
        miss: result === 'miss' && burning.length === 0,
        missWhileHit: result === 'miss' && burning.some((hit) => isBeside(hit, advice.square)),
        hit: result === 'hit' && isBeside(shot, advice.square),
        line: result === 'hit' && partner?.row === shot.row && advice.square.row === shot.row,
        sunk: 'ship' in advice && advice.ship === theirs.shipAt(shot)?.name,
      };
      expect([advice.code, truth[advice.code]]).toEqual([advice.code, true]);
      expect(theirs.markAt(advice.square)).toBe('open');
    }
    expect(match.advice.code).toBe('won');
    lengths.add(match.theirs.impacts.length);
  }
  expect(lengths).toContain(25);
});
