import { challenge, take } from '../../../testing/challenges';
import { runBot } from '../../../testing/example-bot';
import { until, useServer } from '../../../testing/test-server';

const server = useServer();
/** Soon over. */
const SMALL = { preset: 'classic', rules: { size: 8, fleet: [{ name: 'Sloop', length: 3 }] } };

async function botOnline(ownerName = 'Mary', name = 'Kraken') {
  const owner = await server.account(ownerName);
  const account = await server.bot(owner, name);
  const running = runBot(server, account);
  await running.says(/: connected/);
  return { owner, account, running };
}

/** Challenges a bot, and watches the match that it accepts. */
async function meet(person, { id: playerId }, terms = SMALL) {
  const { body } = await person.request('POST', 'challenges', { playerId, ...terms });
  expect(body).toEqual({ id: expect.any(String) });
  const match = await until(async () => (await person.get(`challenges/${body.id}`)).match);
  return person.watch(match.id);
}

async function playOut(person) {
  await person.deploy();
  await person.fight();
  expect(person.match.outcome.counts).toBe(true);
  expect(person.match.captains.map(({ timeouts }) => timeouts)).toEqual([0, 0]);
}

it('takes several challenges at once, under any rules', async () => {
  const { account } = await botOnline();
  const presets = ['advanced', 'salvo', 'russian', 'sprint'];
  const offers = [...presets.map((preset) => ({ preset })), SMALL];
  const people = await Promise.all(
    offers.map(async (terms) => meet(await server.guest(), account, terms)),
  );
  await Promise.all(people.map(playOut));
  expect(people[0].match.captainOf(account.id).usesBy).toContain(0);
});

it('answers a rematch, also one that was offered while it was away', async () => {
  const { account, running } = await botOnline();
  const anne = await meet(await server.account('Anne'), account);
  await playOut(anne);
  await anne.send({ type: 'rematch' });
  await playOut(await anne.watch((await anne.sees('RematchStarted')).matchId));
  running.close();
  await running.exited;
  await anne.send({ type: 'rematch' });
  runBot(server, account);
  await playOut(await anne.watch((await anne.sees('RematchStarted')).matchId));
});

it('goes on after a restart of its own, and of the server’s', async () => {
  const { account, running } = await botOnline();
  const anne = await meet(await server.account('Anne'), account);
  await anne.deploy();
  running.close();
  await running.exited;
  const again = runBot(server, account);
  await again.says(/: connected/);
  await until(() => anne.isToMove);
  const { shots } = anne.match.captainOf(account.id);
  await anne.send(anne.aim());
  await until(() => anne.match.captainOf(account.id).shots > shots);

  await server.restart();
  await again.says(/reconnecting[^]*: connected/);
  await (await anne.watch()).fight();
  await playOut(await meet(anne, account));
});

it('waits for a server that is down when it starts', async () => {
  const account = await server.bot(await server.account('Mary'), 'Kraken');
  await server.running.stop();
  const running = runBot(server, account);
  await running.says(/Waiting for http/).finally(() => server.start());
  await running.says(/Kraken: connected/);
  await playOut(await meet(await server.guest(), account));
});

it('takes no more than it has room for of the challenges that have waited for it', async () => {
  const account = await server.bot(await server.account('Mary'), 'Kraken');
  await take(account, await challenge(await server.guest(), account, SMALL));
  for (let sender = 0; sender < 9; sender++) {
    const guest = await server.guest();
    for (let sent = 0; sent < 5; sent++) await challenge(guest, account, SMALL);
  }
  runBot(server, account);
  await until(async () => (await account.get('me/challenges')).incoming.length === 0);
  expect((await account.get('me/matches')).open).toHaveLength(40);
});

it('challenges another bot, or an AI level, for the ladder', async () => {
  const { account: rival } = await botOnline();
  const owner = await server.account('Anne');
  const [squid, shark] = [await server.bot(owner, 'Squid'), await server.bot(owner, 'Shark')];
  const runs = [
    runBot(server, squid, '--challenge', 'kraken'),
    runBot(server, shark, '--challenge', 'recruit'),
  ];
  for (const run of runs) await run.says(/I won|I did not win/);
  for (const { id } of [rival, squid, shark])
    await until(async () => (await owner.get(`players/${id}`)).rating !== 1500);

  const lost = runBot(server, squid, '--challenge', 'Nobody');
  expect([await lost.exited, lost.output]).toEqual([[1, null], expect.stringMatching(/No Nobody/)]);
});

it('stops, and says why, when its token is replaced', async () => {
  const { owner, account, running } = await botOnline();
  await owner.request('POST', `me/bots/${account.id}/token`);
  expect(await running.exited).toEqual([1, null]);
  expect(running.output).toMatch(/Sign in/);
});

it('opens a duel and prints its code, with a token that plays as its owner', async () => {
  const running = runBot(server, await (await server.account('Mary')).bot());
  const [, code] = await running.says(/Playing in room (\w+)/);
  const anne = await server.guest();
  await playOut(await anne.watch((await anne.join(code)).body.id));
  expect(await running.exited).toEqual([0, null]);
});
