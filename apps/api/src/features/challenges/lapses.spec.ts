import {
  challenge,
  CLOCKED,
  dismiss,
  noticesOf,
  outcome,
  stateOf,
  take,
} from '../../../testing/challenges';
import { until, useServer } from '../../../testing/test-server';
import { Online } from '../../play/online';
import { Lapses } from './lapses';

const DAY = 86_400;
const server = useServer();
let anne, ben;
beforeEach(async () => {
  [anne, ben] = [await server.account('Anne'), await server.account('Ben')];
});

/** Moves the clock, and waits until the server has looked who is there. */
async function pass(seconds, how = 'advance') {
  server.clock[how](seconds);
  await server.running.app.get(Lapses).looking;
}

async function leave(player) {
  player.socket.close();
  await until(async () => (await server.running.app.get(Online).among([player.id])).size === 0);
}

it('lapses a live challenge 30 s after it was sent by somebody with no socket', async () => {
  await pass(100);
  const live = [await challenge(anne, ben, CLOCKED), await challenge(anne, null)];
  const slow = await challenge(anne, ben);
  await pass(29);
  expect((await anne.get('me/challenges')).outgoing).toHaveLength(3);
  await pass(1);
  expect((await noticesOf(anne)).sort()).toEqual(live.map((id) => ['challenge-lapsed', id]).sort());
  expect(await noticesOf(ben)).toEqual([['challenge', slow]]);
  expect(await outcome(take(ben, live[0]))).toBe('409 challenge-closed');
});

it('counts from when its sender last left', async () => {
  const id = await challenge(await anne.connect(), null);
  await pass(600);
  await leave(anne);
  await pass(25);
  await anne.connect();
  await pass(1);
  await leave(anne);
  await pass(29);
  expect(await stateOf(anne, id)).toBe('standing');
  await pass(2);
  expect(await stateOf(anne, id)).toBe('lapsed');
});

it('counts no time in which the server was down or frozen', async () => {
  const id = await challenge(anne, ben, CLOCKED);
  await pass(20);
  await server.running.stop();
  server.clock.advance(2 * 3600);
  await server.start();
  await pass(29);
  await pass(600, 'freeze');
  await until(async () => (await server.request('GET', 'health')).status === 200);
  await pass(29);
  expect(await stateOf(anne, id)).toBe('standing');
  await server.asTimePasses(until(async () => (await stateOf(anne, id)) === 'lapsed'));
});

it('lapses a live one after an hour, though its sender stays', async () => {
  const id = await challenge(await anne.connect(), null);
  await pass(3599);
  expect(await stateOf(anne, id)).toBe('standing');
  await pass(1);
  await until(async () => (await stateOf(anne, id)) === 'lapsed');
});

it('gives any other seven days of service', async () => {
  const id = await challenge(anne, ben);
  const dueAt = async () =>
    Number((await server.sql('SELECT due_at FROM tasks WHERE subject = $1', [id]))[0].due_at);
  const sentAt = server.clock.now();
  await server.running.stop();
  server.clock.advance(8 * DAY);
  await server.start();
  await until(async () => (await dueAt()) === sentAt + 15 * DAY * 1000);
  expect(await stateOf(anne, id)).toBe('standing');
  await pass(7 * DAY);
  await until(async () => (await stateOf(anne, id)) === 'lapsed');
  expect([await noticesOf(anne), await noticesOf(ben)]).toEqual([[['challenge-lapsed', id]], []]);
});

it('forgets after 30 days one that led to no match, and then its idle guest', async () => {
  const guest = await server.guest();
  const [played, unplayed] = [await challenge(anne, ben), await challenge(guest, ben)];
  await take(ben, played);
  await dismiss(ben, unplayed);
  const kept = async (table, id) =>
    (await server.sql(`SELECT id FROM ${table} WHERE id = $1`, [id])).length;
  await pass(31 * DAY);
  await until(async () => (await kept('challenges', unplayed)) === 0);
  await pass(3600);
  await until(async () => (await kept('players', guest.id)) === 0);
  expect(await kept('challenges', played)).toBe(1);
});
