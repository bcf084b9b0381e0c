import { wasFormer } from '@battleship/engine';
import { battle, placing, player } from '@battleship/engine/testing';
import { latestMoments } from '../narrator/moments';
import { situationOf } from '../narrator/situation';
import { momentInWords, situationInWords } from './onlooker-voice';

const nameOf = (seat) => ['Red', 'Blue', 'Green'][seat];
const party = () => battle('DD', { captains: 3, turn: 'hit-again', clockSeconds: 30 });
const announced = (table, connected = [0, 1, 2]) =>
  situationInWords(situationOf(table.log, connected), nameOf);
const headline = (table, connected?) => announced(table, connected).headline;
const lines = (table, count = 2, names = nameOf) =>
  latestMoments(table.log, count).map((moment) => momentInWords(moment, names));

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
  expect(lines(table, 3, nameAt)).toEqual([
    'AI misses Blue at P8',
    'AI takes over from Red',
    'Red hits Blue at I1',
  ]);
});

it('tells of a resignation, and names the winner', () => {
  const table = party();
  table.send(2, { type: 'resign' });
  expect(lines(table)).toEqual(['Green strikes their colours']);
  table.fire('I1', 1);
  table.fire('J1', 1);
  expect(announced(table)).toEqual({
    headline: 'Red wins!',
    detail: 'Anybody here can start a rematch.',
  });
});

it('names those who have yet to place, or only those of them who are away', () => {
  const table = placing({ preset: 'party' }, 3);
  expect([announced(table).detail, announced(table, [0, 2]).detail]).toEqual([
    'Waiting for Red, Blue and Green.',
    'Waiting for Blue: wake the phone, or remove them on the shared screen.',
  ]);
});

it.each([
  [1, 'Blue called a pause. Anybody still afloat can go on.'],
  [player('screen'), 'Anybody still afloat can go on.'],
])('says who paused, if a captain did', (who, detail) => {
  const table = party();
  table.send(who, { type: 'pause' });
  expect(announced(table)).toEqual({ headline: 'Paused', detail });
});
