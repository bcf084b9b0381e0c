import { wasFormer } from '@battleship/engine';
import { battle, player } from '@battleship/engine/testing';
import { latestLines, situation } from './narration';
import { standings } from './standings';

const nameOf = (seat) => ['Red', 'Blue', 'Green'][seat];
const party = () => battle('DD', { captains: 3, turn: 'hit-again', clockSeconds: 30 });
const headline = (table, connected = [0, 1, 2]) => situation(table.log, nameOf, connected).headline;
const lines = (table) => latestLines(table.log, nameOf, 2).map(({ text }) => text);

it('tells shots in the ocean’s coordinates, newest first, and says when one is extra', () => {
  const table = party();
  expect(headline(table)).toBe('Red to fire');
  table.fire('Q1', 2);
  expect(headline(table)).toBe('Red fires again');
  table.fire('R1', 2);
  table.fire('P8', 1);
  expect(lines(table)).toEqual(['Red misses Blue at P8', 'Red sinks Green’s D at R1']);
  expect(headline(table)).toBe('Blue to fire');
});

it('calls on an absent captain, and then tells of the skip or the clock', () => {
  const table = party();
  expect([headline(table, [1]), headline(table, [])]).toEqual([
    'Red, wake your phone',
    'Wake your phones',
  ]);
  table.disconnect(0);
  table.tickAfter(10);
  table.tickAfter(30);
  expect(lines(table)).toEqual([
    expect.stringMatching(/^Out of time: Blue /),
    'Red is away, and loses the turn',
  ]);
});

it('leaves past shots with a captain who has been removed', () => {
  const table = party();
  table.fire('I1', 1);
  table.send(player('screen'), { type: 'removeCaptain', seat: 0 });
  table.fire('P8', 1);
  const nameAt = (seat, version = Infinity) =>
    table.match.captain(seat).ai && !wasFormer(table.match.captain(seat), version)
      ? 'AI'
      : nameOf(seat);
  expect(latestLines(table.log, nameAt, 3).map(({ text }) => text)).toEqual([
    'AI misses Blue at P8',
    'AI takes over from Red',
    'Red hits Blue at I1',
  ]);
});

it('ranks captains by how long they lasted', () => {
  const table = party();
  table.send(2, { type: 'resign' });
  table.fire('I1', 1);
  table.fire('J1', 1);
  expect([headline(table), standings(table.log).map(({ seat }) => seat)]).toEqual([
    'Red wins!',
    [0, 1, 2],
  ]);
});
