import {
  callsOf,
  DAY,
  giveOrders,
  leave,
  miss,
  orderedShotsOf,
  pass,
  slow,
  squaresIn,
} from '../../../testing/slow';
import { until, useServer } from '../../../testing/test-server';

const server = useServer();

const attendants = async () =>
  (await server.sql('SELECT player_ids FROM attendance')).flatMap((row) => row.player_ids);

it('holds orders for a captain on another server, and fires one when they leave it', async () => {
  const [one, first] = await server.battle(slow());
  const squares = squaresIn(one, 2);
  await first.unwatch();
  const other = await first.at(await server.twin()).watch(first.matchId);
  await giveOrders(other, squares);
  // The shot comes through a server that nobody watches the match on.
  await one.unwatch();
  await until(async () => (await attendants()).join() === other.id);
  await miss(one, other);
  await until(() => other.isToMove);
  await pass(server, 600);
  expect([await orderedShotsOf(other), await callsOf(other)]).toEqual([[], []]);

  await leave(server, other);
  await until(async () => (await attendants()).length === 0);
  await pass(server, 30);
  expect([await orderedShotsOf(other), await callsOf(one)]).toEqual([
    squares.slice(0, 1),
    ['turn'],
  ]);
});

it('reminds once and ends once, though both servers keep the time', async () => {
  const [one, other] = await server.duel(slow(2));
  await server.twin();
  for (const player of [one, other]) await leave(server, player);
  await pass(server, DAY);
  expect(await callsOf(one)).toEqual(['reminder']);
  await pass(server, DAY);
  const types = (await one.storedEvents()).map(({ type }) => type);
  expect(types.slice(-4)).toEqual([
    'TurnStarted',
    'ReminderGiven',
    'CaptainResigned',
    'MatchFinished',
  ]);
});
