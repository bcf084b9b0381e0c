import { dealLayout, PRESETS, Sector, seededRandom, squareIndex } from '@battleship/engine';
import { battle, hunting, playOut, SYSTEM } from '@battleship/engine/testing';
import { verdictInWords } from '@battleship/words';
import { playBatch } from '../arena/play-batch';
import { summarise } from '../arena/summarise';
import { SHOOTERS } from '../levels/shooters';
import { chancesIn } from '../odds/chances';
import { MEASURED } from './hiding';
import { reviewAim, reviewMatch } from './review';
import { sumUp } from './sum-up';

const WON = { outcome: { winner: 0 }, captains: [] };
const summaryOf = (review, match) =>
  sumUp(review, match, (seat) => ['Anne', 'Mary', 'Grace'][seat]).map(verdictInWords);
const reviewOf = (table) => reviewMatch(table.log.events);

it('judges each shot by what was known when it was aimed', () => {
  // A two-square ship has 112 places on 8 x 8: 2 over a corner, and 4 over a square inside.
  const table = battle('DD');
  for (const label of ['A1', 'D4', 'H8', 'A1', 'A2']) table.fire(label);
  const { shots, captains, turningPoints } = reviewOf(table);
  expect(shots.map(({ hitChance, bestChance, exact }) => [hitChance, bestChance, exact])).toEqual([
    [2 / 112, 4 / 112, true],
    [4 / 112, 4 / 112, true],
    [0, 0.5, true],
    [2 / 108, 4 / 108, true],
    [0.5, 0.5, true],
  ]);
  expect([shots[2].bestSquare, shots[4].bestSquare]).toEqual([
    { row: 0, col: 1 },
    { row: 0, col: 1 },
  ]);
  expect(captains[0]).toMatchObject({
    accuracy: 0.5,
    hits: 2,
    expectedHits: 2 / 112 + 0.5,
    hopeless: 1,
  });
  expect(turningPoints).toEqual([{ move: 1, seat: 0 }]);
});

it('says who resigned, and takes that for no turning point', () => {
  const table = battle('AAAA');
  for (const label of ['A1', 'H8', 'A2', 'H7']) table.fire(label);
  table.send(0, { type: 'resign' });
  const review = reviewOf(table);
  expect(review.turningPoints).toEqual([{ move: 1, seat: 0 }]);
  expect(summaryOf(review, table.match)[0]).toBe('Anne resigned, so Mary won.');
});

it('gives nobody the lead of a party because its leader has resigned', () => {
  const table = battle('AAAA', { captains: 3 });
  table.fire('I1', 1);
  table.fire('Q1', 2);
  table.fire('I2', 1);
  table.send(0, { type: 'resign' });
  table.fire('Q8', 2);
  table.send(1, { type: 'resign' });
  expect(reviewOf(table).turningPoints).toEqual([{ move: 2, seat: 0 }]);
});

it('gives a salvo no knowledge of its own results', () => {
  const table = battle('AA.BB', { turn: 'salvo' });
  table.fire('A1 A2');
  table.send(1, { type: 'resign' });
  const [first, second] = reviewOf(table).shots;
  expect([second.chances, second.hitChance < 0.1]).toEqual([first.chances, true]);
});

it('judges a salvo alike in any order', () => {
  const accuracyOf = (labels) => {
    const table = battle('AAA.BB', { turn: 'salvo' });
    table.fire(labels);
    table.send(1, { type: 'resign' });
    return reviewOf(table).captains[0].accuracy;
  };
  expect(accuracyOf('D4 B2')).toBe(accuracyOf('B2 D4'));
});

it('leaves automatic shots out of accuracy', () => {
  const table = battle('DD', { clockSeconds: 30 });
  table.tickAfter(30);
  table.fire('D4');
  table.send(0, { type: 'resign' });
  expect(reviewOf(table).captains.map(({ accuracy }) => accuracy)).toEqual([null, 1]);
});

it('finds a fleet in the corner better hidden than usual, and one in the middle worse', () => {
  const hiding = (picture) => {
    const { captains, usualShotsToFind } = reviewOf(playOut(battle(picture)));
    return captains[0].shotsToFind - usualShotsToFind;
  };
  expect(hiding('DDD')).toBeGreaterThan(2);
  expect(hiding('. . . ..DDD')).toBeLessThan(-2);
});

it.each(MEASURED)('holds a usual figure that the arena bears out (%#)', (rules, usual) => {
  const games = Array.from({ length: 150 }, (_, seed) => ({ seed, layout: 'uniform' }));
  const { mean, standardError } = summarise([
    playBatch({ level: 'captain', uniformPrior: false, rules, games }, () => 0),
  ]);
  expect(Math.abs(mean - usual)).toBeLessThan(3 * standardError);
});

it('gives chances that come true: over thousands of shots, p% squares are hit p% of the time', () => {
  const { rules } = PRESETS.classic;
  const random = seededRandom(11);
  const bands = [0.1, 0.2, 0.35, 0.6, 1].map((top) => ({
    top,
    hits: 0,
    expected: 0,
    variance: 0,
    shots: 0,
  }));
  for (let game = 0; game < 70; game++) {
    let known = Sector.empty(rules);
    let real = known.withLayout(dealLayout(rules, random));
    while (known.shipsAfloat > 0) {
      const [square] = SHOOTERS[game % 2 ? 'officer' : 'captain'].aim(known, 1, random);
      const chance = chancesIn(known, 20).bySquare[squareIndex(square, 10)];
      const impact = real.resolve(square);
      const band = bands.find(({ top }) => chance <= top);
      band.shots++;
      band.hits += Number(impact.result !== 'miss');
      band.expected += chance;
      band.variance += chance * (1 - chance);
      [real, known] = [real.withImpact(impact), known.withImpact(impact)];
    }
  }
  expect(bands.reduce((sum, { shots }) => sum + shots, 0)).toBeGreaterThan(3000);
  for (const { hits, expected, variance } of bands)
    expect(Math.abs(hits - expected)).toBeLessThan(3 * Math.sqrt(variance));
});

it.each([
  [
    0.9,
    17,
    /^Anne won by better aim\. Anne had an accuracy of 90% against 70% for Mary\. Anne made 17 hits, with 17\.0 expected/,
  ],
  [0.9, 12, /^Anne won by better aim and better luck\./],
  [0.5, 12, /^Anne won by luck, in spite of worse aim\./],
  [0.7, 17, /^Anne won, with neither aim nor luck/],
])('sums up accuracy %d with %d hits expected', (accuracy, expectedHits, sentence) => {
  const captains = [
    { seat: 0, accuracy, hits: 17, expectedHits },
    { seat: 1, accuracy: 0.7, hits: 12, expectedHits: 12 },
  ];
  expect(summaryOf({ captains }, WON).join(' ')).toMatch(sentence);
});

it('gives both sides’ luck, since a winner can be the luckier without being lucky', () => {
  const captains = [
    { seat: 0, accuracy: 0.7, hits: 17, expectedHits: 17.1 },
    { seat: 1, accuracy: 0.7, hits: 14, expectedHits: 16.7 },
  ];
  expect(summaryOf({ captains }, WON)).toEqual([
    'Anne won by luck.',
    'Anne had an accuracy of 70% against 70% for Mary.',
    'Anne made 17 hits, with 17.1 expected; Mary made 14 hits, with 16.7 expected.',
  ]);
});

it.each([
  [0, 'Anne won with the help of its memory.'],
  [1, 'Anne won by luck, in spite of worse aim.'],
])('does not call it luck if the winner remembered, with the admiral in seat %d', (at, verdict) => {
  const captains = [
    { seat: 0, accuracy: 0.5, hits: 17, expectedHits: 7 },
    { seat: 1, accuracy: 0.7, hits: 6, expectedHits: 6 },
  ];
  const match = {
    outcome: { winner: 0, memoryHelp: { kind: 'layout', matches: 2 } },
    captains: [],
    captain: (seat) => ({ ai: seat === at ? 'admiral' : null }),
  };
  expect(summaryOf({ captains }, match)[0]).toBe(verdict);
});

it('sets the winner of a party against the rest together, and says who gave up', () => {
  const captains = [
    { seat: 0, accuracy: 0.9, hits: 1, expectedHits: 1 },
    { seat: 1, accuracy: 0.6, hits: 2, expectedHits: 2 },
    { seat: 2, accuracy: 0.4, hits: 3, expectedHits: 3.04 },
  ];
  const match = {
    ...WON,
    captains: [{ seat: 0 }, { seat: 1 }, { seat: 2, resignation: 'timeouts' }],
  };
  expect(summaryOf({ captains }, match)).toEqual([
    'Anne won by better aim.',
    'Grace let three turns run out.',
    'Anne had an accuracy of 90% against 50% for the rest.',
    'Anne made 1 hit, with 1.0 expected; the rest made 5 hits, with 5.0 expected.',
  ]);
});

it.each([
  [null, null, 'A captain left'],
  [1, null, 'Mary won'],
  [null, 'abandoned', 'Anne made no move for a week'],
])('says why a duel was aborted (%#)', (winner, resignation, cause) => {
  const match = { outcome: { winner, wasAborted: true }, captains: [{ seat: 0, resignation }] };
  expect(summaryOf({ captains: [] }, match)).toEqual([
    `${cause} before each captain had fired, so the match was aborted.`,
  ]);
});

describe('a hunt', () => {
  it('is judged by its one captain’s aim and luck, with no race', () => {
    const table = hunting();
    for (const [row, length] of Object.entries({ A: 5, B: 4, C: 3, D: 3, E: 2 }))
      for (let col = 1; col <= length; col++) table.fire(`${row}${col}`);
    const review = reviewMatch(table.log.visibleTo('onlooker'));
    expect(review).toMatchObject({ captains: [{ seat: 0, hits: 17 }], turningPoints: [] });
    expect(review.shots).toHaveLength(17);
    const { shotsToFind, ...aim } = review.captains[0];
    expect(shotsToFind).toBeGreaterThan(17);
    expect(reviewAim(table.log.visibleTo(0))).toEqual([aim]);
    expect(summaryOf(review, table.match)).toEqual([
      'Anne sank the fleet in 17 shots, helped by luck.',
      expect.stringMatching(/^Anne had an accuracy of \d+%\.$/),
      expect.stringMatching(/^Anne made 17 hits, with \d+\.\d expected\.$/),
    ]);
  });

  it.each([
    [0, 'resign', 'Anne gave up after 1 shot.'],
    [SYSTEM, 'close', 'This hunt was closed after 1 shot, and counts nowhere.'],
  ])('is not called a defeat when it is cut short', (who, type, verdict) => {
    const table = hunting();
    table.fire('J10');
    table.send(who, { type });
    expect(summaryOf(reviewOf(table), table.match)).toEqual([verdict]);
  });
});
