import { MatchLog, openRematch } from '@battleship/engine';
import {
  battle,
  battleInSides,
  player,
  SYSTEM,
  underWay,
  unwrap,
} from '@battleship/engine/testing';
import { situationOf } from './narrator/situation';
import { roundsWon, seriesSoFar, sideScores } from './series';
import { situationInWords } from './voices/onlooker-voice';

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

it('gives a round to the side that won it, and to each of its captains, and says so', () => {
  const table = battleInSides('G', [0, 0, 2]);
  const earlier = { winners: [2], sides: [{ side: 2, wins: 1 }] };
  const wins = () => sideScores(table.match, earlier).map(({ side, wins }) => [side, wins]);
  expect(wins()).toEqual([
    [0, 0],
    [2, 1],
  ]);
  table.send(2, { type: 'resign' });
  const { match, log } = table;
  expect(wins()).toEqual([
    [0, 1],
    [2, 1],
  ]);
  expect(match.captains.map((captain) => roundsWon(match, earlier, captain))).toEqual([1, 1, 0]);
  expect(situationInWords(situationOf(log, []), () => 'Anne').headline).toBe('Team Sun wins!');
  table.send(SYSTEM, { type: 'void', voided: true });
  expect(wins()).toEqual([
    [0, 0],
    [2, 1],
  ]);
  expect(sideScores(battle('G', { captains: 3 }).match, earlier)).toEqual([]);
});
