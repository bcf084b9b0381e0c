import { DAY_MS } from '../../ground/clock';
import { TestPlayer } from '../../../testing/test-player';
import { PASSWORD, until, useServer } from '../../../testing/test-server';

const server = useServer();
const make = (owner, name) => owner.request('POST', 'me/bots', { name });
const codeOf = async (request) => (await request).body.code;
const listOf = async (owner) => (await owner.get('me/bots')).bots;

it('makes a bot that is a player of its own, and lists it as it comes and goes', async () => {
  const anne = await server.account('Anne');
  const { status, body } = await make(anne, 'Kraken');
  const player = { id: expect.any(String), name: 'Kraken', guest: false, bot: true };
  expect([status, body]).toEqual([201, { player, token: expect.any(String) }]);
  expect(await listOf(anne)).toMatchObject([{ player, online: false, token: 'unused', ban: null }]);

  server.clock.advance(60);
  const bot = await new TestPlayer(server, body.player.id, body.token).connect();
  expect(await bot.get('me')).toEqual({ player: body.player });
  const [listed] = await listOf(anne);
  expect(listed).toMatchObject({ online: true, token: 'used' });
  expect(listed.lastSeenAt - listed.createdAt).toBeGreaterThanOrEqual(60_000);
  bot.socket.close();
  await until(async () => !(await listOf(anne))[0].online);
  expect(await anne.get('me/tokens')).toEqual({ tokens: [] });
  expect(await listOf(await server.account('Mary'))).toEqual([]);
});

it('counts a bot as seen while it only waits for challenges', async () => {
  const anne = await server.account('Anne');
  await (await server.bot(anne, 'Kraken')).connect();
  const later = server.clock.now() + DAY_MS;
  server.clock.advance(DAY_MS / 1000);
  await until(async () => (await listOf(anne))[0].lastSeenAt >= later);
});

it('gives a working token to a request whose reply was lost', async () => {
  const anne = await server.account('Anne');
  const [first, again] = await Promise.all([make(anne, 'Kraken'), make(anne, 'Kraken')]);
  expect([again.status, again.body]).toEqual([201, first.body]);

  server.clock.advance(3600);
  const { body: late } = await make(anne, 'Kraken');
  expect(late.player).toEqual(first.body.player);
  expect((await server.request('GET', 'me', first.body)).status).toBe(401);
  expect((await server.request('GET', 'me', late)).status).toBe(200);

  // Once it has been used, the same name is a slip that must not stop the bot.
  expect((await make(anne, 'Kraken')).body.message).toMatch(/You have a bot of that name/);
  expect((await server.request('GET', 'me', late)).status).toBe(200);
  expect(await listOf(anne)).toHaveLength(1);
});

it('shares one namespace with people, look-alikes included', async () => {
  const [anne, mary] = [await server.account('Anne'), await server.account('Nelson')];
  const bot = await server.bot(anne, 'Kraken');
  const rename = (name) => anne.request('PATCH', `me/bots/${bot.id}`, { name });
  for (const name of ['nelson', 'NeIson', 'Anne'])
    expect([await codeOf(make(anne, name)), await codeOf(rename(name))]).toEqual([
      'name-taken',
      'name-taken',
    ]);
  for (const name of ['Kraken', 'Krаken']) {
    const signUp = server.request('POST', 'accounts', { body: { name, password: PASSWORD } });
    for (const request of [signUp, make(mary, name), mary.request('PATCH', 'me', { name })])
      expect(await codeOf(request)).toBe('name-taken');
  }
  expect(await codeOf(make(anne, 'Fuck off'))).toBe('name-refused');
  expect((await rename('Squid')).body.player).toMatchObject({ name: 'Squid', bot: true });
  expect((await make(mary, 'Kraken')).status).toBe(201);
});

it('limits how many an account has, and how many it makes in a day', async () => {
  const anne = await server.account('Anne');
  for (let round = 0; round < 3; round++) {
    const replies = await Promise.all([...'ABCDEFGHJKM'].map((one) => make(anne, `Bot ${one}`)));
    expect(replies.flatMap(({ body }) => body.code ?? [])).toEqual(['too-many-bots']);
    const bots = await listOf(anne);
    await Promise.all(bots.map(({ player }) => anne.request('DELETE', `me/bots/${player.id}`)));
  }
  expect(await codeOf(make(anne, 'One more'))).toBe('too-many-requests');
  server.clock.advance(DAY_MS / 1000 + 1);
  expect((await make(anne, 'One more')).status).toBe(201);
});

it('lets nobody but its owner’s own sign-in manage it', async () => {
  const anne = await server.account('Anne');
  const bot = await server.bot(anne, 'Kraken');
  const changes = [
    ['PATCH', `me/bots/${bot.id}`],
    ['POST', `me/bots/${bot.id}/token`],
    ['DELETE', `me/bots/${bot.id}`],
  ];
  const all = [...changes, ['GET', 'me/bots'], ['POST', 'me/bots']];
  for (const [caller, routes, code] of [
    [await server.account('Mary'), changes, 'no-such-player'],
    [
      anne,
      changes.map(([method, path]) => [method, path.replace(bot.id, anne.id)]),
      'no-such-player',
    ],
    [await server.guest(), all, 'account-needed'],
    [await anne.bot(), all, 'not-for-bots'],
    [
      bot,
      [
        ...all,
        ['POST', 'me/tokens'],
        ['PATCH', 'me'],
        ['DELETE', 'me'],
        ['POST', 'me/password'],
        ['POST', 'me/recovery-code'],
        ['GET', 'me/export'],
      ],
      'not-for-bots',
    ],
  ]) {
    for (const [method, path] of routes) {
      const body = method === 'GET' ? undefined : { name: 'Squid' };
      expect([path, await codeOf(caller.request(method, path, body))]).toEqual([path, code]);
    }
  }
});

it('cannot be signed in to or recovered, and is not cleared away as an idle guest is', async () => {
  const anne = await server.account('Anne');
  const [bot, guest] = [await server.bot(anne, 'Kraken'), await server.guest()];
  const body = { name: 'Kraken', password: PASSWORD, recoveryCode: 'ACDE-FGHJ' };
  for (const path of ['sessions', 'accounts/recover'])
    expect(await codeOf(server.request('POST', path, { body }))).toBe('wrong-credentials');
  server.clock.advance((500 * DAY_MS) / 1000);
  await until(async () => (await server.request('GET', `players/${guest.id}`)).status === 404);
  expect((await bot.get('me')).player.name).toBe('Kraken');
});

it('replaces a token, closing the old one’s sockets and keeping its seats', async () => {
  const anne = await server.account('Anne');
  const bot = await server.bot(anne, 'Kraken');
  await server.battle({ preset: 'classic', ai: ['recruit'] }, [bot]);
  const { token } = (await anne.request('POST', `me/bots/${bot.id}/token`)).body;
  await until(() => bot.socket.disconnected);
  expect((await bot.request('GET', 'me')).status).toBe(401);
  const renewed = await new TestPlayer(server, bot.id, token).watch(bot.matchId);
  await until(() => renewed.isToMove);
  expect((await renewed.send(renewed.aim())).ok).toBe(true);
});

it('keeps a bot and its owner out of each other’s seats', async () => {
  const anne = await server.account('Anne');
  const bot = await server.bot(anne, 'Kraken');
  await server.battle({ preset: 'classic' }, [anne, bot]);
  const annesToken = await (await anne.bot()).watch(anne.matchId);
  const fleetsIn = (events) => events.filter(({ layout }) => layout).map(({ seat }) => seat);
  for (const [viewer, seats] of [
    [anne, [0]],
    [bot, [1]],
    [annesToken, []],
  ]) {
    expect(fleetsIn(viewer.events)).toEqual(seats);
    expect(fleetsIn(await viewer.storedEvents())).toEqual(seats);
  }
  const { account, matches } = await anne.get('me/export');
  expect(matches.map(({ events }) => fleetsIn(events))).toEqual([[0]]);
  expect(account.bots).toMatchObject([{ id: bot.id, name: 'Kraken', pastNames: [] }]);
  expect(anne.match.captains.map(({ isBot }) => isBot)).toEqual([false, true]);
});

it.each([
  ['by itself', (bot) => `me/bots/${bot.id}`],
  ['with its owner', () => 'me'],
])('erases a bot %s', async (_, pathOf) => {
  const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
  const bot = await server.bot(anne, 'Kraken');
  await server.duel({ preset: 'classic' }, [mary, bot]);
  expect((await anne.request('DELETE', pathOf(bot), { password: PASSWORD })).status).toBe(200);
  await until(() => bot.socket.disconnected);
  expect((await mary.sees('MatchFinished')).winner).toBe(0);
  expect((await bot.request('GET', 'me')).status).toBe(401);
  expect((await mary.request('GET', `players/${bot.id}`)).status).toBe(404);
  expect(JSON.stringify(await server.sql('SELECT * FROM players'))).not.toMatch(/kraken/i);
  expect((await make(mary, 'Kraken')).status).toBe(201);
  expect(await server.faults()).toEqual([]);
});

it('answers a deletion that comes twice', async () => {
  const anne = await server.account('Anne');
  const { id } = await server.bot(anne, 'Kraken');
  const erase = async () => (await anne.request('DELETE', `me/bots/${id}`)).status;
  expect([await erase(), await erase()]).toEqual([200, 200]);
  expect(await codeOf(anne.request('POST', `me/bots/${id}/token`))).toBe('no-such-player');
});

it('ends a bot’s token when its owner’s account is recovered, but not at a new password', async () => {
  const credentials = { name: 'Anne', password: PASSWORD };
  const { body } = await server.request('POST', 'accounts', { body: credentials });
  const anne = new TestPlayer(server, body.player.id, body.token);
  const bot = await (await server.bot(anne, 'Kraken')).connect();
  await anne.request('POST', 'me/password', {
    password: PASSWORD,
    newPassword: 'all hands on deck',
  });
  expect((await bot.request('GET', 'me')).status).toBe(200);

  const { body: recovered } = await server.request('POST', 'accounts/recover', {
    body: { ...credentials, recoveryCode: body.recoveryCode },
  });
  await until(() => bot.socket.disconnected);
  expect((await bot.request('GET', 'me')).status).toBe(401);
  expect(await listOf(new TestPlayer(server, anne.id, recovered.token))).toMatchObject([
    { player: { name: 'Kraken' }, token: 'none' },
  ]);
});
