import { PASSWORD, until, useServer } from '../../../testing/test-server';
import { Refused, TOO_MANY_REQUESTS } from '../../ground/refusals';
import { Blocking } from './blocking';

const server = useServer();
let anne, mary;
beforeEach(
  async () => ([anne, mary] = [await server.account('Anne'), await server.account('Mary')]),
);

const follow = (player, other) => player.request('PUT', `me/follows/${other.id}`);
const block = (player, other) => player.request('PUT', `me/blocks/${other.id}`);
const listOf = async (player, ties) => (await player.get(`me/${ties}`)).players;
const idsOf = async (player, ties) => (await listOf(player, ties)).map(({ id }) => id);
const statesFor = async (player) =>
  (await listOf(player, 'follows')).map(({ name, state }) => `${name} ${state}`);
const relation = (player, other) => player.get(`me/relations/${other.id}`);
const rowCounts = () =>
  Promise.all(['follows', 'blocks', 'privacy'].map((table) => server.database.read.count(table)));
const becomeAnne = (guest) =>
  guest.request('POST', 'sessions', { name: 'Anne', password: PASSWORD, bringMatches: true });

/** Ties to players who need not exist. */
const fill = (table, player, count) =>
  server.sql(
    `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})
     INSERT INTO ${table} SELECT $1, 'other-' || n, 0 FROM numbers`,
    [player.id],
  );

describe.each(['follows', 'blocks'])('%s', (ties) => {
  const path = (other) => `me/${ties}/${other.id}`;

  it('are made and ended any number of times, by guests too, and outlive a restart', async () => {
    const guest = await server.guest();
    const done = { status: 200, body: {} };
    for (const reply of await Promise.all([0, 1].map(() => guest.request('PUT', path(mary)))))
      expect(reply).toMatchObject(done);
    await guest.request('PUT', path(anne));
    await server.restart();
    expect(await listOf(guest, ties)).toMatchObject([{ name: 'Anne' }, { name: 'Mary' }]);
    expect(await listOf(mary, ties)).toEqual([]);
    for (const other of [mary, mary, { id: 'nobody' }])
      expect(await guest.request('DELETE', path(other))).toMatchObject(done);
    expect(await idsOf(guest, ties)).toEqual([anne.id]);
  });

  it('are not of oneself or of nobody, and not for a token to make', async () => {
    expect((await anne.request('PUT', path(anne))).status).toBe(400);
    expect((await anne.request('PUT', path({ id: 'nobody' }))).status).toBe(404);
    expect((await (await anne.bot()).request('PUT', path(mary))).body.code).toBe('not-for-bots');
    expect(await rowCounts()).toEqual([0, 0, 0]);
  });

  it('stop at a thousand', async () => {
    await fill(ties, anne, 999);
    await anne.request('PUT', path(mary));
    expect((await anne.request('PUT', path(mary))).status).toBe(200);
    expect(await anne.request('PUT', path(await server.account('Grace')))).toMatchObject({
      status: 409,
      body: { code: `too-many-${ties}` },
    });
  });
});

it('blocks a guest, and follows only accounts', async () => {
  const guest = await server.guest();
  expect((await follow(anne, guest)).body.code).toBe('cannot-follow');
  await block(anne, guest);
  expect(await relation(anne, guest)).toEqual({
    following: false,
    blocking: true,
    challengeable: false,
  });
});

it('says who is online or playing, and names only a match that is listed', async () => {
  const [fan, zoe] = [await server.guest(), await server.account('Zoe')];
  for (const player of [anne, mary, zoe]) await follow(fan, player);
  await (await anne.bot()).connect();
  await zoe.connect();
  expect(await statesFor(fan)).toEqual(['Zoe online', 'Anne offline', 'Mary offline']);

  await server.battle({ preset: 'classic', ai: ['officer'] }, [mary]);
  expect(await statesFor(fan)).toEqual(['Zoe online', 'Mary playing', 'Anne offline']);
  expect(JSON.stringify(await listOf(fan, 'follows'))).not.toContain(mary.matchId);
  await mary.unwatch();
  expect(await statesFor(fan)).toEqual(['Mary online', 'Zoe online', 'Anne offline']);

  for (const { socket } of [mary, zoe]) await socket.emitWithAck('seek', {});
  const { matchId } = await server.asTimePasses(zoe.hears('paired'));
  await zoe.watch(matchId);
  expect((await listOf(fan, 'follows'))[1]).toMatchObject({
    id: zoe.id,
    state: 'playing',
    matchId,
  });
  await zoe.send({ type: 'resign' });
  mary.socket.close();
  await until(async () => (await statesFor(fan)).join() === 'Zoe online,Anne offline,Mary offline');
});

it('does not take a person to be playing because their token is', async () => {
  await follow(mary, await anne.connect());
  const bot = await server.bot(anne, 'Automaton');
  await follow(mary, bot);
  await server.battle({ preset: 'classic' }, [await anne.bot(), bot]);
  expect(await statesFor(mary)).toEqual(['Anne online', 'Automaton playing']);
});

it('ends the blocker’s follow, and shows the other only somebody who is offline', async () => {
  await follow(anne, mary);
  await follow(mary, anne);
  const seenByMary = async () => [
    ...(await Promise.all(
      ['me/follows', 'me/blocks', `me/relations/${anne.id}`, 'players?q=anne', 'me/export'].map(
        (path) => mary.get(path),
      ),
    )),
    (await follow(mary, anne)).body,
  ];
  const before = await seenByMary();
  await server.battle({ preset: 'classic' }, [anne, await server.guest()]);
  await block(anne, mary);
  expect(await seenByMary()).toEqual(before);
  expect(await relation(anne, mary)).toMatchObject({ following: false, blocking: true });
  expect((await follow(anne, mary)).body.code).toBe('cannot-follow');
  await anne.request('DELETE', `me/blocks/${mary.id}`);
  expect(await statesFor(mary)).toEqual(['Anne playing']);
});

it('keeps a blocked player’s signals from the blocker alone, even as an onlooker', async () => {
  const third = await server.guest();
  await server.battle({ preset: 'party' }, [anne, mary, third]);
  const { matchId } = anne;
  const onlooking = await anne.at(server).watch(matchId, { as: 'onlooker' });
  const signal = (player, signal) => player.socket.emitWithAck('signal', { matchId, signal });
  const heardBy = (player) => player.all('signal').map(({ signal }) => signal);
  await block(anne, mary);
  expect(await signal(mary, 'oops')).toEqual({ ok: true });
  await signal(anne, 'good-luck');
  await anne.request('DELETE', `me/blocks/${mary.id}`);
  server.clock.advance(2);
  await signal(mary, 'thanks');
  const all = [anne, onlooking, mary, third];
  await until(() => all.every((player) => heardBy(player).includes('thanks')));
  expect(all.map(heardBy)).toEqual([
    ['good-luck', 'thanks'],
    ['good-luck', 'thanks'],
    ['oops', 'good-luck', 'thanks'],
    ['oops', 'good-luck', 'thanks'],
  ]);
});

it('lets an account choose who may challenge it', async () => {
  const [guest, friend] = [await server.guest(), await server.account('Grace')];
  await follow(anne, friend);
  for (const player of [guest, mary, friend]) await follow(player, anne);
  expect(await anne.get('me/privacy')).toEqual({ challengers: 'anyone' });
  for (const [challengers, may] of [
    ['accounts', [false, true, true]],
    ['followed', [false, false, true]],
    ['nobody', [false, false, false]],
    ['anyone', [true, true, true]],
  ]) {
    await anne.request('PUT', 'me/privacy', { challengers });
    expect(await anne.get('me/privacy')).toEqual({ challengers });
    for (const [index, player] of [guest, mary, friend].entries()) {
      const told = [await relation(player, anne), ...(await listOf(player, 'follows'))];
      expect(told.map(({ challengeable }) => challengeable)).toEqual([may[index], may[index]]);
    }
  }
  expect((await relation(anne, anne)).challengeable).toBe(false);
  const choose = async (player, challengers) =>
    (await player.request('PUT', 'me/privacy', { challengers })).body.code;
  expect(await choose(guest, 'nobody')).toBe('account-needed');
  expect(await choose(anne, 'pirates')).toBe('invalid-input');
});

it('brings a guest’s ties into an account, without doubles, ties to itself or follows of the blocked', async () => {
  const [guest, grace, jack, ned] = await Promise.all([
    server.guest(),
    ...['Grace', 'Jack', 'Ned'].map((name) => server.account(name)),
  ]);
  for (const other of [anne, mary, grace, jack]) await follow(guest, other);
  for (const other of [mary, ned]) await follow(anne, other);
  await follow(grace, anne);
  await block(guest, ned);
  for (const other of [jack, guest]) await block(anne, other);
  for (const other of [anne, guest]) await block(jack, other);
  await block(grace, guest);
  const told = [];
  server.running.app.get(Blocking).onBlock(async (_, ...pair) => told.push(pair));

  await becomeAnne(guest);
  expect(await idsOf(anne, 'follows')).toEqual([grace.id, mary.id]);
  expect(await idsOf(anne, 'blocks')).toEqual([jack.id, ned.id]);
  expect([await idsOf(grace, 'follows'), await idsOf(grace, 'blocks')]).toEqual([[], [anne.id]]);
  expect(await rowCounts()).toEqual([2, 4, 0]);
  await server.asTimePasses(until(() => told.length === 2));
  expect(told.sort()).toEqual(
    [
      [anne.id, ned.id],
      [grace.id, anne.id],
    ].sort(),
  );

  await grace.request('DELETE', `me/blocks/${guest.id}`);
  await block(mary, guest);
  expect([await idsOf(grace, 'blocks'), await idsOf(mary, 'blocks')]).toEqual([[], [anne.id]]);
});

it('brings along only as many as there is room for', async () => {
  const guest = await server.guest();
  await fill('follows', anne, 999);
  await follow(guest, mary);
  server.clock.advance(1);
  await follow(guest, await server.account('Grace'));
  await becomeAnne(guest);
  expect([await idsOf(anne, 'follows'), await rowCounts()]).toEqual([[mary.id], [1000, 0, 0]]);
});

it('undoes a block if what stands with it fails', async () => {
  server.running.app.get(Blocking).onBlock(() => Promise.reject(new Refused(TOO_MANY_REQUESTS)));
  expect((await block(anne, mary)).status).toBe(429);
  expect(await rowCounts()).toEqual([0, 0, 0]);
});

it('shows a banned player as offline, and keeps their ties for when the ban ends', async () => {
  const admin = await server.staff('Admin');
  await follow(anne, await mary.connect());
  await follow(mary, anne);
  await admin.act(`players/${mary.id}/ban`, { until: server.clock.now() + 1000 });
  expect(await statesFor(anne)).toEqual(['Mary offline']);
  expect((await block(mary, anne)).body.code).toBe('banned');
  server.clock.advance(1);
  expect(await idsOf(mary, 'follows')).toEqual([anne.id]);
});

it('puts a player’s own choices in their download, and erases all that names them', async () => {
  const grace = await server.account('Grace');
  await follow(anne, mary);
  await block(anne, grace);
  await follow(grace, anne);
  await block(mary, anne);
  await anne.request('PUT', 'me/privacy', { challengers: 'followed' });
  const since = server.clock.now();
  expect((await anne.get('me/export')).account).toMatchObject({
    follows: [{ id: mary.id, name: 'Mary', since }],
    blocks: [{ id: grace.id, name: 'Grace', since }],
    challengers: 'followed',
  });
  await anne.request('DELETE', 'me', { password: PASSWORD });
  expect(await rowCounts()).toEqual([0, 0, 0]);
  expect((await follow(mary, anne)).status).toBe(404);
});

it('clears ties away with an idle guest', async () => {
  const guest = await server.guest();
  await follow(guest, anne);
  await block(guest, mary);
  await block(mary, guest);
  await follow(anne, mary);
  server.clock.advance(31 * 24 * 3600);
  await until(async () => (await rowCounts()).join() === '1,0,0');
  expect(await server.database.read.count('players')).toBe(2);
});
