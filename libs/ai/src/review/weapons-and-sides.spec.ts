import { squareIndex } from '@battleship/engine';
import { battle, deploy, drawn, player, Table } from '@battleship/engine/testing';
import { sideName, verdictInWords } from '@battleship/words';
import { awardsOf } from './awards';
import { reviewAim, reviewMatch } from './review';
import { sumUp } from './sum-up';

const NAMES = ['Anne', 'Mary', 'Grace', 'Ching'];
const at = (label) => ({ row: label.charCodeAt(0) - 65, col: Number(label.slice(1)) - 1 });

/** Each has one ship, on A1 and A2. To a rival it has 112 places on 8 x 8, and 4 over a square inside. */
const armedWith = (weapon, more = {}) =>
  battle('DD', { fleet: [{ name: 'Skiff', length: 2, weapon }], ...more });

function move(table, label, more = {}) {
  const { seat, version: turn } = table.match.turn;
  const { seat: target } = table.match.rivalsOf(seat)[0];
  table.send(seat, { type: 'fire', turn, target, squares: [at(label)], ...more });
  return table;
}

function reviewOf(table) {
  if (table.match.turn) table.send(table.match.turn.seat, { type: 'resign' });
  return reviewMatch(table.log.visibleTo('onlooker'));
}

describe('the use of a weapon', () => {
  it('is one move, and luck counts all the hits that were expected of it', () => {
    const table = move(armedWith('barrage'), 'D4', { weapon: 'barrage' });
    const { shots, captains } = reviewOf(table);
    // 12 places lie inside the 3 x 3, and 12 more have one end in it.
    expect(shots).toMatchObject([
      { hitChance: expect.closeTo(24 / 112), exact: true, use: { weapon: 'barrage' } },
    ]);
    const expectedHits = expect.closeTo(36 / 112);
    expect(captains[0]).toMatchObject({
      accuracy: expect.closeTo(1),
      hits: 0,
      expectedHits,
      hopeless: 0,
      weapons: { uses: 1, hits: 0, expectedHits },
    });
    expect(reviewAim(table.log.events)[0]).toEqual({ ...captains[0], shotsToFind: undefined });
  });

  it('is judged by its aim, however well it came off', () => {
    const { shots, captains } = reviewOf(move(armedWith('barrage'), 'A1', { weapon: 'barrage' }));
    expect(captains[0]).toMatchObject({ hits: 2, expectedHits: expect.closeTo(12 / 112) });
    expect(captains[0].accuracy).toBeLessThan(0.5);
    const [{ bestSquare, bestChance, use }] = shots;
    expect([use.best, bestChance]).toEqual([{ weapon: 'barrage' }, expect.closeTo(24 / 112)]);
    expect(use.options[0].worths[squareIndex(bestSquare, 8)]).toBe(use.bestWorth);
  });

  it('expects one hit at most of a torpedo, and none of its misses on the way', () => {
    const aim = { weapon: 'torpedo', direction: 'across' };
    const { shots, captains } = reviewOf(move(armedWith('torpedo'), 'A8', aim));
    // 7 places lie along the row, and 8 hang down from it.
    expect(captains[0]).toMatchObject({ hits: 1, expectedHits: expect.closeTo(15 / 112) });
    const [across, down, shot] = shots[0].use.options;
    expect([across.direction, down.direction, shot.weapon]).toEqual(['across', 'down', undefined]);
    const fromLeft = squareIndex(at('D1'), 8);
    expect([across.worths[fromLeft] > 0, down.worths[fromLeft]]).toEqual([true, 0]);
  });

  it('is hopeless once, if no square that it struck could hold a ship', () => {
    const table = move(move(armedWith('airstrike'), 'A1'), 'H8');
    const { captains } = reviewOf(move(table, 'F6', { weapon: 'airstrike' }));
    expect(captains[0]).toMatchObject({ hopeless: 1, weapons: { expectedHits: 0 } });
  });

  it('is set against a plain shot too, which beats sonar beside a hit', () => {
    const table = move(move(armedWith('sonar'), 'A1'), 'H8');
    const { shots, captains } = reviewOf(move(table, 'F6', { weapon: 'sonar' }));
    expect(shots[2]).toMatchObject({ hitChance: 0, bestChance: 0.5, use: { worth: 0 } });
    expect([shots[2].use.best, captains[0].hopeless]).toEqual([{}, 0]);
  });

  it('counts as one towards the moves that an award for aim takes', () => {
    const hasAward = (misses) => {
      const table = armedWith('barrage', { party: true });
      move(move(table, 'E5', { weapon: 'barrage' }), 'C8', { weapon: 'barrage' });
      for (const label of misses) move(move(table, label), label);
      move(move(table, 'A1'), 'G8');
      const review = reviewOf(move(table, 'A2'));
      return awardsOf(table.log, review).some(({ name }) => name === 'aim');
    };
    expect([hasAward(['H1']), hasAward(['H1', 'H3', 'H5'])]).toEqual([false, true]);
  });
});

describe('sonar', () => {
  const shotAfter = (sounded, label) => {
    const table = move(move(armedWith('sonar'), sounded, { weapon: 'sonar' }), 'H8');
    return reviewOf(move(table, label));
  };

  it('makes a shot at the water that it cleared hopeless', () => {
    const { shots, captains } = shotAfter('D4', 'D4');
    expect(shots[0]).toMatchObject({
      hitChance: expect.closeTo(24 / 112),
      use: { expectedHits: 0 },
    });
    expect(shots[2]).toMatchObject({ hitChance: 0, bestChance: expect.closeTo(4 / 88) });
    expect(captains[0]).toMatchObject({ expectedHits: 0, hopeless: 1 });
  });

  it('gathers the chances round its contact', () => {
    // 8 places touch the four squares in the corner: 2 over A1, and 4 over B2.
    expect(shotAfter('A1', 'A1').shots[2]).toMatchObject({
      hitChance: expect.closeTo(2 / 8),
      bestChance: expect.closeTo(4 / 8),
      bestSquare: at('B2'),
    });
  });
});

it('says nothing of weapons or sides in a match that has neither', () => {
  const review = reviewOf(move(battle('DD'), 'D4'));
  expect(JSON.stringify(review)).not.toMatch(/"(use|weapons|sides)"/);
});

describe('a party in sides', () => {
  /** Anne and Grace against Mary and Ching, each with a ship on A1 to A3. Anne is to fire. */
  function twoAgainstTwo() {
    const { fleet, layout } = drawn('DDD');
    for (let seed = 1; ; seed++) {
      const rules = { size: 8, fleet, turn: 'alternate', clockSeconds: null };
      const table = new Table({ preset: 'party', rules }, seed);
      for (const seat of [0, 1, 2, 3]) table.send(player(seat), { type: 'join' });
      for (const seat of [0, 1, 2, 3]) table.send(0, { type: 'setSide', seat, side: seat % 2 });
      table.send(0, { type: 'start' });
      if (deploy(table, () => layout).match.turn.seat === 0) return table;
    }
  }
  const summaryOf = (review, { match }) =>
    sumUp(review, match, (seat) => NAMES[seat], sideName).map(verdictInWords);

  it('is a race between sides, and sets the winning side against the other', () => {
    const table = twoAgainstTwo();
    const shots = ['H8', 'A1', 'A1', 'H8', 'A2', 'H7', 'A3', 'H6', 'A1', 'H5', 'A2', 'H4', 'A3'];
    for (const label of shots) move(table, label);
    const review = reviewOf(table);
    expect(review.sides).toMatchObject([
      { side: 0, hits: 6 },
      { side: 1, hits: 1 },
    ]);
    // Captain by captain, Mary's first hit would leave three of them level.
    expect(review.turningPoints).toEqual([
      { move: 2, seat: 1 },
      { move: 5, seat: 0 },
    ]);
    expect(summaryOf(review, table)).toEqual([
      expect.stringMatching(/^Team Sun won by better aim/),
      expect.stringMatching(/^Team Sun had an accuracy of \d+% against \d+% for Team Moon\.$/),
      expect.stringMatching(/^Team Sun made 6 hits, .*; Team Moon made 1 hit,/),
    ]);
  });

  it('says that it was given up only if a resignation ended it', () => {
    const table = move(move(twoAgainstTwo(), 'D4'), 'D4');
    table.send(3, { type: 'resign' });
    table.send(1, { type: 'resign' });
    expect(summaryOf(reviewOf(table), table).slice(0, 2)).toEqual([
      'Mary resigned, so Team Sun won.',
      'Ching resigned.',
    ]);

    const fought = twoAgainstTwo();
    fought.send(3, { type: 'resign' });
    for (const label of ['A1', 'H8', 'A2', 'H7', 'A3']) move(fought, label);
    expect(summaryOf(reviewOf(fought), fought).slice(0, 2)).toEqual([
      expect.stringMatching(/^Team Sun won by/),
      'Ching resigned.',
    ]);
  });
});
