import { MatchLog, openRematch } from '@battleship/engine';
import { battle, player, SYSTEM, underWay, unwrap } from '@battleship/engine/testing';
import { roundsWon, seriesSoFar } from './series';

const score = (series) => [series.winsOf(0), series.winsOf(1)];

function wonBySeat0() {
  const table = underWay(battle('G'));
  table.fire('A1');
  return table;
}

it('adds a match to the score once it is won, and takes it out if it is voided', () => {
  const earlier = { winners: [1, null, 0] };
  expect(score(seriesSoFar(battle('G').match, earlier))).toEqual([1, 1]);
  const table = wonBySeat0();
  expect(score(seriesSoFar(table.match, earlier))).toEqual([2, 1]);
  table.send(SYSTEM, { type: 'void', voided: true });
  expect(score(seriesSoFar(table.match, earlier))).toEqual([1, 1]);
});

it('gives no score in a rematch until the earlier results are known', () => {
  const table = wonBySeat0();
  const { match } = MatchLog.of(unwrap(openRematch(table.match, 'first', table.context(SYSTEM))));
  expect(score(seriesSoFar(table.match, null))).toEqual([1, 0]);
  expect(seriesSoFar(match, null)).toBeNull();
  expect(score(seriesSoFar(match, { winners: [0] }))).toEqual([1, 0]);
});

it('leaves a party’s wins with the captain, and not with the seat', () => {
  const table = battle('G', { captains: 3, turn: 'hit-again' });
  const wins = table.match.captains.map(({ seat, heldSince }) => ({
    seat,
    since: heldSince,
    wins: 2,
  }));
  table.send(player('screen'), { type: 'removeCaptain', seat: 2 });
  table.fire('I1', 1);
  table.fire('Q1', 2);
  const { match } = table;
  expect(match.captains.map((captain) => roundsWon(match, { winners: [], wins }, captain))).toEqual(
    [3, 2, 0],
  );
});
