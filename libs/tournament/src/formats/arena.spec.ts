import { HOST, NOON, player, started, SYSTEM } from '../../testing/hall';
import { endsAt } from '../decide/schedule';
import { livePairings, rivalIn } from '../state/tournament';

const arena = (players: string) => started({ format: 'arena', minutes: 10 }, players);

it('scores wins running as 2, 2, 4, 4, until a loss', () => {
  const hall = arena('ab');
  const points = [...'aaaaba'].map((winner) => hall.win(winner).standingOf('a').points);
  expect(points).toEqual([2, 4, 8, 12, 12, 14]);
});

it('keeps a streak through a pause, and works it out afresh after a void', () => {
  const hall = arena('ab').win('a').do(player('a'), { type: 'pause', paused: true }).win('a');
  expect(hall.matches).toBe('');
  hall.join('a').win('a');
  expect(hall.standingOf('a')).toMatchObject({ points: 8, streak: 3 });
  hall.do(SYSTEM, { type: 'void', pairingId: 1, voided: true });
  expect(hall.standingOf('a')).toMatchObject({ points: 4, streak: 2 });
});

it('pairs a latecomer at once with whoever is free', () => {
  const hall = arena('abc');
  expect(hall.matches.split(' ')).toHaveLength(1);
  expect(hall.join('d').matches.split(' ')).toHaveLength(2);
});

it('gives last rivals a while to find others, and then pairs them again', () => {
  const hall = arena('abcd');
  expect(hall.matches).toBe('ab cd');
  expect(hall.win('a').matches).toBe('cd');
  expect(hall.wait(5).win('d').matches).toBe('ad bc');
  expect(hall.win('a').wait(19).matches).toBe('bc');
  expect(hall.wait(1).matches).toBe('ad bc');
});

it.each(['abc', 'abcd', 'abcde'])('keeps %s playing new rivals, however fast they are', (field) => {
  const hall = started({ format: 'arena', minutes: 1 }, field);
  for (let second = 1; second < 60; second++) {
    const live = livePairings(hall.wait(1).tournament);
    hall.win(live[second % live.length].playerIds[second % 2]);
  }
  const { pairings } = hall.tournament;
  expect(pairings.length).toBeGreaterThanOrEqual(60);
  for (const id of field) {
    const rivals = pairings.filter((p) => p.playerIds.includes(id)).map((p) => rivalIn(p, id));
    expect(rivals.length).toBeGreaterThanOrEqual(20);
    expect(rivals.filter((rival, at) => rival === rivals[at - 1])).toEqual([]);
  }
});

it('pairs nobody while it is held', () => {
  const hall = arena('ab').do(HOST, { type: 'hold', held: true }).win('a');
  expect(hall.matches).toBe('');
  expect(hall.do(HOST, { type: 'hold', held: false }).matches).toBe('ab');
});

it('scores what finished in time, however late it is told, and lets the rest play on', () => {
  const hall = arena('abcdef');
  hall.now += 601_000;
  hall.report(hall.winFor('a', { finishedAt: NOON + 600_000 }), hall.winFor('c'));
  expect(hall.tournament.phase).toBe('finished');
  expect(hall.table).toBe('1a2 2b0 2c0 2d0 2e0 2f0');
  expect(hall.tournament.pairings).toMatchObject([
    { result: 'played' },
    { result: 'unscored', interruption: null },
    { result: 'unscored', interruption: null },
  ]);
});

it('adds an outage to its time, and never ends just as the server comes back', () => {
  const hall = arena('ab');
  const end = (since: number, lost: number) =>
    endsAt(hall.tournament, { since: NOON + since, lostSince: () => lost }) - NOON;
  expect(end(400_000, 300_000)).toBe(900_000);
  expect(end(610_000, 0)).toBe(640_000);
});
