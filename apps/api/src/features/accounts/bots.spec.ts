import { runBot } from '../../../testing/example-bot';
import { until, useServer } from '../../../testing/test-server';

const server = useServer();
const RATED = { preset: 'classic', rated: true, rules: { clockSeconds: 45 } };

it('plays the example bot, which is labelled, and moves no rating', async () => {
  const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
  const { id, code } = await anne.create(RATED);
  const { exited } = runBot(server, await mary.bot(), code);

  await (await anne.watch(id)).deploy();
  await anne.fight();
  expect(await exited).toEqual([0, null]);
  expect(anne.match.captain(1)).toMatchObject({ isBot: true, timeouts: 0, rating: null });
  expect((await anne.get(`matches/${id}/room`)).captains.map(({ bot }) => bot)).toEqual([
    false,
    true,
  ]);
  expect(await anne.get(`players/${anne.id}`)).toMatchObject({
    rating: 1500,
    stats: { played: 1 },
  });
  expect((await anne.get(`players/${mary.id}`)).stats.played).toBe(0);
});

it('ranks no match that a bot played against the AI', async () => {
  const bot = await (await server.account('Anne')).bot();
  await server.battle({ preset: 'classic', ai: ['recruit'] }, [bot]);
  await bot.send({ type: 'resign' });
  expect((await bot.get('leaderboards/recruit')).rows).toEqual([]);
});

it('keeps a token out of its owner’s own seats, the account and quick match', async () => {
  const anne = await server.account('Anne');
  const bot = await anne.bot();
  await server.battle({ preset: 'classic', ai: ['recruit'] }, [anne]);
  await bot.watch(anne.matchId);
  expect(JSON.stringify([bot.events, await bot.storedEvents()])).not.toContain('layout');
  expect((await bot.send(bot.aim())).code).toBe('not-a-bot-seat');
  expect((await bot.socket.emitWithAck('seek', {})).code).toBe('not-for-bots');
  for (const [method, path] of [
    ['PATCH', 'me'],
    ['DELETE', 'me'],
    ['POST', 'me/tokens'],
    ['GET', 'me/export'],
  ]) {
    expect((await bot.request(method, path)).body.code).toBe('not-for-bots');
  }
});

it('revokes a token, closing its socket, and gives a guest none', async () => {
  const anne = await server.account('Anne');
  const bot = await (await anne.bot()).connect();
  const { tokens } = await anne.get('me/tokens');
  expect(JSON.stringify(tokens)).not.toContain(bot.token);
  await anne.request('DELETE', `me/tokens/${tokens[0].id}`);
  await until(() => bot.socket.disconnected);
  expect((await bot.request('GET', 'me')).status).toBe(401);
  const guest = await server.guest();
  expect((await guest.request('POST', 'me/tokens', { name: 'x' })).body.code).toBe(
    'account-needed',
  );
});
