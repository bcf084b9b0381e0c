import { readMatchFile } from '@battleship/contracts';
import {
  callsOf,
  DAY,
  giveOrders,
  HOUR,
  leave,
  miss,
  orderedShotsOf,
  pass,
  slow,
  squaresIn,
} from '../../../testing/slow';
import { following } from '../../../testing/inbox';
import { until, useServer } from '../../../testing/test-server';

const server = useServer();

it('fires one a turn for a captain who is away, and calls them only when the orders are spent', async () => {
  const [one, other] = await server.battle(slow());
  const squares = squaresIn(one, 2);
  await giveOrders(other, squares);
  await leave(server, other);
  const device = await following(other, server);
  for (const fired of [1, 2]) {
    await miss(one, other);
    expect([await orderedShotsOf(other), await callsOf(other)]).toEqual([
      squares.slice(0, fired),
      [],
    ]);
  }
  await miss(one, other);
  expect(await callsOf(other)).toEqual(['turn']);
  await until(() => device.all('news').length === 3);
  expect(device.all('news').map(({ yourTurn }) => yourTurn)).toEqual([false, false, true]);
});

it('calls a captain back for the extra shot that a hit by orders has earned', async () => {
  const [one, other] = await server.battle({
    preset: 'classic',
    rules: { daysPerTurn: 1, turn: 'hit-again' },
  });
  const [hit] = squaresIn(one, 1, true);
  await giveOrders(other, [hit, ...squaresIn(one, 3)]);
  await leave(server, other);
  await miss(one, other);
  expect([await orderedShotsOf(other), await callsOf(other)]).toEqual([[hit], ['turn']]);
  expect((await other.watch()).match.captainOf(other.id).orders).toBeNull();
});

it('fires nothing for a reload, and fires once the captain has stayed away', async () => {
  const [one, other] = await server.battle(slow());
  const squares = squaresIn(other, 2);
  await giveOrders(one, squares);
  await pass(server, HOUR);
  await leave(server, one);
  await pass(server, 29);
  await one.watch();
  await pass(server, 1);
  await leave(server, one);
  await pass(server, 29);
  expect(await orderedShotsOf(one)).toEqual([]);
  await pass(server, 1);
  expect([await orderedShotsOf(one), await callsOf(one)]).toEqual([squares.slice(0, 1), []]);
});

it('plays both captains’ orders out after a restart that nobody comes back from', async () => {
  const [one, other] = await server.battle(slow());
  const [first, second] = [squaresIn(other, 3), squaresIn(one, 2)];
  await giveOrders(one, first);
  await giveOrders(other, second);
  await server.restart();
  for (const seconds of [5 * 60, 30]) await pass(server, seconds);
  expect([await orderedShotsOf(one), await orderedShotsOf(other)]).toEqual([first, second]);
  expect([await callsOf(one), await callsOf(other)]).toEqual([[], ['turn']]);
});

it('gives a captain time to come back after a restart', async () => {
  const [one, other] = await server.battle(slow());
  await giveOrders(one, squaresIn(other, 1));
  await leave(server, one);
  await server.running.stop();
  server.clock.advance(60);
  await server.start();
  await pass(server, 29);
  expect(await orderedShotsOf(one)).toEqual([]);
  await pass(server, 30);
  expect(await orderedShotsOf(one)).toHaveLength(1);
});

it('fires at the deadline for a tab that was left open, and takes the reminder back', async () => {
  const [one, other] = await server.duel(slow(2));
  await giveOrders(one, squaresIn(other, 1));
  await pass(server, DAY);
  expect([await orderedShotsOf(one), await callsOf(one)]).toEqual([[], ['reminder']]);
  await pass(server, DAY);
  await until(() => other.isToMove);
  expect([(await orderedShotsOf(one)).length, await callsOf(one)]).toEqual([1, []]);
});

it('takes orders that are sent again once, and does not bring spent ones back', async () => {
  const [one, other] = await server.battle(slow());
  const command = {
    type: 'orders',
    target: one.match.viewerFor(one.id),
    squares: squaresIn(one, 1),
    commandId: 'the same orders',
  };
  const reply = await other.send(command);
  await leave(server, other);
  await miss(one, other);
  expect(await other.send(command)).toEqual(reply);
  await miss(one, other);
  expect(await orderedShotsOf(other)).toHaveLength(1);
});

it('refuses too many, and any from a token in its owner’s seat', async () => {
  const [one, other] = await server.battle(slow(), [
    await server.account('Anne'),
    await server.account('Ben'),
  ]);
  expect(await giveOrders(one, squaresIn(other, 11))).toMatchObject({
    code: 'too-many-orders',
    message: 'Orders hold up to 10 squares.',
  });
  const token = await (await one.bot()).watch(one.matchId);
  expect((await token.send({ type: 'orders', target: 0, squares: [] })).code).toBe(
    'not-a-bot-seat',
  );
});

it('shows an unfired square to its captain alone, by any route, before the finish and after', async () => {
  const [one, other] = await server.duel(slow(), [
    await server.account('Anne'),
    await server.account('Ben'),
  ]);
  const [id, admin] = [one.matchId, await server.staff('Admiral Grace')];
  const [onlooker, token] = [await (await server.guest()).watch(id), await other.bot()];
  const squares = squaresIn(one, 3);
  await giveOrders(other, squares);
  await leave(server, other);
  await miss(one, other);

  const inspected = async (as) =>
    (await admin.get(`admin/matches/${id}?as=${as}`)).entries.map(({ event }) => event);
  const downloaded = async (player) => (await player.get('me/export')).matches[0].events;
  const ordersIn = (events) => events.filter(({ type }) => type === 'OrdersGiven');
  const bare = {
    version: expect.any(Number),
    at: server.clock.now(),
    type: 'OrdersGiven',
    seat: other.match.viewerFor(other.id),
  };
  const expectSecrecy = async () => {
    await onlooker.sees('OrdersGiven');
    const strangers = [
      one.events,
      onlooker.events,
      await one.storedEvents(),
      await downloaded(one),
      (await token.get(`matches/${id}/events`)).events,
    ];
    const staff = await Promise.all([0, 1, 'all', 'onlooker'].map(inspected));
    for (const events of [...strangers, ...staff]) expect(ordersIn(events)).toEqual([bare]);
    expect(JSON.stringify(strangers)).not.toContain('"ordered"');
    for (const events of [await other.storedEvents(), await downloaded(other)])
      expect(ordersIn(events)).toMatchObject([{ squares }]);
  };
  await expectSecrecy();
  await one.send({ type: 'resign' });
  await expectSecrecy();

  const file = await other.get(`matches/${id}/export`);
  expect(ordersIn(file.events)).toEqual([bare]);
  expect(readMatchFile(Buffer.from(JSON.stringify(file))).ok).toBe(true);
  const branch = await one.request('POST', `matches/${id}/branch`, {
    move: 4,
    seat: bare.seat,
    level: 'recruit',
  });
  const { events } = await one.get(`matches/${branch.body.id}/events`);
  expect(JSON.stringify(events)).not.toMatch(/order|daysPerTurn/i);
  expect(await server.faults()).toEqual([]);
});

it('leaves a plain shot in a live match to write its events alone', async () => {
  const [one, other] = await server.battle({ preset: 'classic' });
  await other.unwatch();
  const write = jest.spyOn(server.database, 'write');
  expect((await miss(one, other)).ok).toBe(true);
  expect(write).not.toHaveBeenCalled();
});
