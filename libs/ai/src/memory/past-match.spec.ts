import { PRESETS } from '@battleship/engine';
import { battle, drawn, hunting, playOut, underWay } from '@battleship/engine/testing';
import { pastMatchOf } from './past-match';

const PICTURE = `
  AAA.....
  ........
  ....B...
  ....B...`;
const { layout } = drawn(PICTURE);

const learnt = (table, rules = table.match.rules, seat = 0) =>
  pastMatchOf(table.log.visibleTo('onlooker'), seat, rules);

function resigned(table) {
  table.send(0, { type: 'resign' });
  return table;
}

it('learns nothing from a match in play, even from a log that holds the fleets', () => {
  const table = underWay(battle(PICTURE));
  expect(pastMatchOf(table.log.events, 0, table.match.rules)).toBeNull();
  expect(learnt(resigned(table))?.layout).toEqual(layout);
});

it('learns nothing from a finish that was rewound or voided, a party or a hunt', () => {
  const { log, match } = resigned(underWay(battle(PICTURE)));
  const after = (fact) =>
    pastMatchOf(
      [...log.visibleTo('onlooker'), { ...fact, version: log.version + 1, at: 0 }],
      0,
      match.rules,
    );
  expect(after({ type: 'MatchRewound', toVersion: log.version - 2 })).toBeNull();
  expect(after({ type: 'MatchVoided', voided: true })).toBeNull();
  expect(after({ type: 'MatchVoided', voided: false })).not.toBeNull();
  expect(learnt(playOut(battle(PICTURE, { party: true })))).toBeNull();
  expect(learnt(playOut(hunting()), PRESETS.classic.rules, 1)).toBeNull();
});

it('carries a layout over to the same lengths in another order, but to no other size or fleet', () => {
  const table = resigned(underWay(battle(PICTURE)));
  const { rules } = table.match;
  const [long, short] = rules.fleet;
  expect(learnt(table, { ...rules, fleet: [short, long] }).layout).toEqual(layout.toReversed());
  expect(learnt(table, { ...rules, size: 9 })).toBeNull();
  expect(learnt(table, { ...rules, fleet: [long, long] })).toBeNull();
  expect(learnt(table, { ...rules, fleet: [long] })).toBeNull();
});

it('leaves out of an opening the clock’s shots, and those that follow up a hit', () => {
  const table = battle(PICTURE, { clockSeconds: 30 });
  for (const label of ['H8', 'H8', 'A1', 'H7', 'A2', 'H6', 'G7', 'H5']) table.fire(label);
  table.tickAfter(31);
  expect(table.match.captain(0).shots).toBe(5);
  const chart = table.match.chartOf(1);
  const labels = learnt(resigned(table)).opening.map((square) => chart.label(square));
  expect(labels).toEqual(['H8', 'A1', 'G7']);
});
