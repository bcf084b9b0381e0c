import { PASSWORD, useServer } from '../../../testing/test-server';

const server = useServer();

const search = async (q) =>
  (await server.request('GET', `players?q=${encodeURIComponent(q)}`)).body.players;
const namesFor = async (q) => (await search(q)).map(({ name }) => name);
const signUp = (...names) => Promise.all(names.map((name) => server.account(name)));

it('gives the name itself, then names that begin with it, then names that hold it', async () => {
  const [, , ann] = await signUp('Joanna', 'Annette', 'Ann', 'Anna', 'Mary', 'Big Ann');
  expect(await namesFor('ann')).toEqual(['Ann', 'Anna', 'Annette', 'Big Ann', 'Joanna']);
  expect((await search('ann'))[0]).toEqual({ id: ann.id, name: 'Ann', guest: false });
  expect(await namesFor('nobody')).toEqual([]);
});

it('takes a name as people type it', async () => {
  await signUp('Ebb Tide', 'Zoë', 'Straße', 'Οδυσσεύς', '海鸥');
  for (const [typed, name] of [
    ['  EBBT ide', 'Ebb Tide'],
    ['ｅｂｂ', 'Ebb Tide'],
    ['zoe\u0308', 'Zoë'],
    ['STRASS', 'Straße'],
    ['οδυσ', 'Οδυσσεύς'],
    ['δυσ', 'Οδυσσεύς'],
    ['ΟΔΥΣΣΕΎΣ', 'Οδυσσεύς'],
    ['鸥', '海鸥'],
  ])
    expect([typed, await namesFor(typed)]).toEqual([typed, [name]]);
});

it('takes wildcards for text, and finds nobody for nothing', async () => {
  await signUp('100% Salt', 'sea_dog', 'seaXdog', 'Ahoy!', 'back\\stay');
  expect(await Promise.all(['%', 'a_d', '!', '\\'].map(namesFor))).toEqual([
    ['100% Salt'],
    ['sea_dog'],
    ['Ahoy!'],
    ['back\\stay'],
  ]);
  for (const q of ['', '  ', '\u200b', '\0']) expect(await search(q)).toEqual([]);
  expect((await server.request('GET', 'players')).body).toEqual({ players: [] });
});

it('finds bots, and no guest, former captain or banned player', async () => {
  const [kept, erased, banned] = await signUp('Gull Kept', 'Gull Erased', 'Gull Banned');
  const bot = await server.bot(kept, 'Gull Machine');
  await server.request('POST', 'guests', { body: { name: 'Gull Guest' } });
  await erased.request('DELETE', 'me', { password: PASSWORD });
  const until = server.clock.now() + 1000;
  await (await server.staff('Admin')).act(`players/${banned.id}/ban`, { until });
  for (const q of ['gull', 'ull'])
    expect(await search(q)).toMatchObject([{ id: kept.id }, { id: bot.id, bot: true }]);
  expect(await search('former')).toEqual([]);
  server.clock.advance(1);
  expect(await namesFor('gull b')).toEqual(['Gull Banned']);
});

it('gives twenty at most, and follows a change of name', async () => {
  const [first] = await signUp(...Array.from({ length: 22 }, (_, n) => `Tern ${n + 20}`));
  expect(await namesFor('ern')).toEqual(Array.from({ length: 20 }, (_, n) => `Tern ${n + 20}`));
  await first.request('PATCH', 'me', { name: 'Skua' });
  expect([await namesFor('tern 20'), await namesFor('skua')]).toEqual([[], ['Skua']]);
});
