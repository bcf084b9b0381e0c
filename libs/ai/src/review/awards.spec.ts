import { battle, player, SYSTEM } from '@battleship/engine/testing';
import { awardsOf } from './awards';
import { reviewAim, reviewMatch } from './review';

/** Two ships of one square and one of two, at the start of row 1. */
const FLEET = 'A.B.CC';

/** Fires at a square of a seat's own sector, for whoever is to move. */
function fire(table, target, row, col) {
  const { seat, version: turn } = table.match.turn;
  table.send(seat, { type: 'fire', turn, target, squares: [{ row, col }] });
}

/** Everybody misses the next captain, so many times round the table. */
function missRound(table, rounds) {
  const { length } = table.match.captains;
  for (let shot = 0; shot < rounds * length; shot++)
    fire(table, (table.match.turn.seat + 1) % length, 7, Math.floor(shot / length));
  return table;
}

function winFor(table, winner) {
  for (const { seat } of table.match.afloat)
    if (seat !== winner) table.send(seat, { type: 'resign' });
  return table;
}

const party = (captains) => battle(FLEET, { captains, party: true });
const ORDINARY = { accuracy: 0.5, hits: 3, expectedHits: 3, hopeless: 0, shotsToFind: 30 };
const judged = (...differences) => ({
  captains: differences.map((different, seat) => ({ seat, ...ORDINARY, ...different })),
  usualShotsToFind: 30.2,
});

/** Each award as its figure and then its winners' seats. */
const told = (table, review) =>
  Object.fromEntries(
    awardsOf(table.log, review).map(({ name, figure, winners }) => [
      name,
      [figure, ...winners.map(({ seat, isFormer }) => (isFormer ? `was ${seat}` : seat))],
    ]),
  );

const threePlayed = (rounds = 5) => winFor(missRound(party(3), rounds), 0);

it('gives each award to the best, even one who resigned', () => {
  const review = judged(
    { shotsToFind: 36.4 },
    { accuracy: 0.816 },
    { hits: 5, expectedHits: 2.66 },
  );
  expect(told(threePlayed(), review)).toEqual({ aim: [0.82, 1], luck: [2.3, 2], hiding: [36, 0] });
});

it('shares an award between two whose figures read alike, but not between three', () => {
  const level = [{ accuracy: 0.801 }, { accuracy: 0.799 }];
  expect(told(threePlayed(), judged(...level, {}))).toEqual({ aim: [0.8, 0, 1] });
  const four = winFor(missRound(party(4), 5), 0);
  expect(told(four, judged(...level, { accuracy: 0.8 }, {}))).toEqual({});
});

it('gives one of two captains an award only for beating the other', () => {
  const table = winFor(missRound(party(2), 5), 0);
  expect(told(table, judged({ accuracy: 0.9 }, { accuracy: 0.9 }))).toEqual({});
  expect(told(table, judged({}, { accuracy: 0.9 }))).toEqual({ aim: [0.9, 1] });
});

it('calls nobody lucky for being least unlucky, or well hidden for being as usual', () => {
  const review = judged({ expectedHits: 2.1 }, { hits: 0, shotsToFind: 25 }, { shotsToFind: 29 });
  expect(told(threePlayed(), review)).toEqual({});
});

it('does not judge the aim of four shots, or a round of three', () => {
  const review = judged({ accuracy: 1, shotsToFind: 40 }, {}, {});
  expect(told(threePlayed(4), review)).toEqual({ hiding: [40, 0] });
  expect(told(threePlayed(1), review)).toEqual({});
});

it('does not count the clock’s shots towards judging an aim', () => {
  const table = missRound(battle('AAAAA', { captains: 3, clockSeconds: 30 }), 4);
  table.tickAfter(31);
  fire(table, 2, 6, 7);
  fire(table, 0, 6, 7);
  expect(table.match.captain(0).shots).toBe(5);
  const review = judged({ accuracy: 1 }, { accuracy: 0.7 }, {});
  expect(told(winFor(table, 0), review)).toEqual({ aim: [0.7, 1] });
});

it('gives none for a round with no winner, or a void one', () => {
  const review = judged({ accuracy: 1 }, {}, {});
  const [closed, voided] = [missRound(party(3), 5), threePlayed()];
  closed.send(SYSTEM, { type: 'close' });
  voided.send(SYSTEM, { type: 'void', voided: true });
  expect([closed.match.outcome.winner, told(closed, review), told(voided, review)]).toEqual([
    null,
    {},
    {},
  ]);
});

it('leaves a removed captain their shots and fleet, and the AI only what it did itself', () => {
  const table = party(3);
  const round = (target, col) => {
    fire(table, target, 0, col);
    fire(table, 2, 5, table.match.captain(1).shots);
    fire(table, 1, 5, table.match.captain(2).shots);
  };
  for (const col of [0, 2]) round(1, col);
  table.send(player('screen'), { type: 'removeCaptain', seat: 0 });
  round(2, 0);
  winFor(table, 0);
  const review = {
    ...judged({ shotsToFind: 40, hits: 6 }, {}, {}),
    former: [{ seat: 0, ...ORDINARY, shotsToFind: 40 }],
  };
  expect(told(table, review)).toEqual({
    luck: [3, 0],
    hiding: [40, 'was 0'],
    sinking: [2, 'was 0'],
  });
});

it('finds the luck and the sinkings of a real review', () => {
  const table = party(2);
  for (const col of [0, 2, 4]) {
    fire(table, 1, 0, col);
    fire(table, 0, 7, col);
  }
  fire(table, 1, 0, 5);
  const review = reviewMatch(table.log.events);
  expect(told(table, review)).toMatchObject({
    luck: [expect.closeTo(3.4, 0), 0],
    sinking: [3, 0],
  });
  expect(review.captains).toMatchObject(reviewAim(table.log.events));
});
