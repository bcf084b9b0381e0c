import { dealLayout, PRESETS, Sector, seededRandom, squaresOf } from '@battleship/engine';
import { readClues } from '../odds/clues';
import { chancesOf } from '../odds/estimate';
import { explain } from '../odds/explanations';
import { AS_PEOPLE_DO } from '../odds/people';
import { allSpots } from '../odds/spot';
import { netShares, ONE_NET, TWO_NETS } from './net';
import { HUMAN_PRIOR, RivalModel, UNIFORM_PRIOR } from './rival-model';

const { rules } = PRESETS.tabletop;

function read(sector, prior) {
  const clues = readClues(sector);
  return new RivalModel(sector.rules, prior).estimate(clues, explain(clues, 1000).found);
}

it.each([7, 8, 10, 15])(
  'favours no side of a sector of %i, and is plain far from the edge',
  (size) => {
    const squares = Array.from({ length: size ** 2 }, (_, cell) =>
      AS_PEOPLE_DO.liking(allSpots(1, size).find(({ cells }) => cells[0] === cell)),
    );
    const at = (row, col) => squares[row * size + col];
    for (const [cell, weight] of squares.entries()) {
      const [row, col] = [Math.floor(cell / size), cell % size];
      expect([at(col, row), at(size - 1 - row, col)]).toEqual([weight, weight]);
    }
    expect(at(0, 0)).toBeGreaterThan(at(0, 3));
    expect(at(0, 3)).toBeGreaterThan(at(1, 3));
    expect(at(3, 3)).toBe(1);
  },
);

it.each([8, 10, 15])('expects more of the rim of %i from people than from chance', (size) => {
  const rimAgainstCentre = (prior) => {
    const chances = chancesOf(read(Sector.empty({ ...rules, size }), prior));
    const middle = Math.floor(size / 2);
    return chances[middle] / chances[middle * size + middle];
  };
  expect(rimAgainstCentre(UNIFORM_PRIOR)).toBeLessThan(1);
  expect(rimAgainstCentre(HUMAN_PRIOR)).toBeGreaterThan(1);
});

it('gives as evidence the chance of what the shots found', () => {
  const empty = Sector.empty(rules);
  const before = read(empty, HUMAN_PRIOR);
  const impact = empty.withLayout(dealLayout(rules, seededRandom(1))).resolve({ row: 0, col: 0 });
  const ofHit = chancesOf(before)[0];
  expect(before.evidence).toBeCloseTo(1, 9);
  expect(read(empty.withImpact(impact), HUMAN_PRIOR).evidence).toBeCloseTo(
    impact.result === 'miss' ? 1 - ofHit : ofHit,
    2,
  );
});

it('casts the second net for the next length up, so that a gunboat does not hide every pattern', () => {
  const clues = readClues(Sector.empty(PRESETS.russian.rules));
  const spreadOf = (netting) => {
    const shares = netShares(clues, netting);
    return Math.max(...shares) - Math.min(...shares);
  };
  expect(spreadOf(ONE_NET)).toBe(0);
  expect(spreadOf(TWO_NETS)).toBeGreaterThan(0.2);
});

it('looks beside the wrecks of a fleet that has so far been huddled', () => {
  const huddled = [3, 4, 5, 6, 7].map((row) => ({ row, col: 3, direction: 'across' }));
  let known = Sector.empty(rules);
  let real = known.withLayout(huddled);
  for (const [ship, placement] of huddled.slice(0, 4).entries()) {
    for (const square of squaresOf(placement, rules.fleet[ship].length)) {
      const impact = real.resolve(square);
      [real, known] = [real.withImpact(impact), known.withImpact(impact)];
    }
  }
  // Row 4, column 2, where a ship would touch at least three of the wrecks.
  const besideWreck = (prior) => chancesOf(read(known, prior))[42];
  const neverHuddling = HUMAN_PRIOR.filter(({ touch }) => touch <= 1);
  expect(besideWreck(HUMAN_PRIOR)).toBeGreaterThan(1.5 * besideWreck(neverHuddling));
});
