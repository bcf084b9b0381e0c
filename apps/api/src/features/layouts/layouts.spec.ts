import { PRESETS } from '@battleship/engine';
import { PASSWORD, until, useServer } from '../../../testing/test-server';

const server = useServer();
const { rules } = PRESETS.classic;

/** Five ships on every other row, all starting in one column. */
const atColumn = (col) => [0, 2, 4, 6, 8].map((row) => ({ row, col, direction: 'across' }));
const save = (player, name, col = 0) =>
  player.request('POST', 'me/layouts', { name, rules, layout: atColumn(col) });
const savedBy = async (player) =>
  (await player.get('me/layouts')).saved.map(({ name, layout }) => [name, layout[0].col]).sort();
const lastOf = async (player) =>
  (await player.get('me/layouts')).last.map(({ size, layout }) => [size, layout[0].col]);
const rowCounts = async () => [
  await server.database.read.count('saved_layouts'),
  await server.database.read.count('last_layouts'),
];

async function place(player, col, changes = {}) {
  server.clock.advance(1);
  const { id } = await player.create({ preset: 'classic', ai: ['recruit'], rules: changes });
  await player.watch(id);
  await player.send({ type: 'place', layout: atColumn(col) });
}

async function deploy(player, col, changes?) {
  await place(player, col, changes);
  expect((await player.send({ type: 'ready' })).ok).toBe(true);
}

it('keeps a layout by name across a restart, once however often it is sent, until it is deleted', async () => {
  const anne = await server.account('Anne');
  const [first, again] = await Promise.all([save(anne, ' Left  bank '), save(anne, 'Left bank')]);
  expect([first.status, again.body]).toEqual([201, first.body]);
  await server.restart();
  expect(await anne.get('me/layouts')).toEqual({
    saved: [
      {
        id: first.body.id,
        name: 'Left bank',
        size: 10,
        lengths: [5, 4, 3, 3, 2],
        layout: atColumn(0),
        savedAt: server.clock.now(),
      },
    ],
    last: [],
    limit: 12,
  });
  for (let time = 0; time < 2; time++)
    expect((await anne.request('DELETE', `me/layouts/${first.body.id}`)).status).toBe(200);
  expect(await savedBy(anne)).toEqual([]);
});

it('refuses an illegal layout, a name in use, and the thirteenth', async () => {
  const anne = await server.guest();
  const codeOf = async (reply) => (await reply).body.code;
  const touching = [0, 1, 2, 3, 4].map((row) => ({ row, col: 0, direction: 'across' }));
  const send = (more) => anne.request('POST', 'me/layouts', { name: 'Odd', rules, ...more });
  expect(await codeOf(save(anne, 'Over the edge', 6))).toBe('ship-overhangs');
  expect(await codeOf(send({ layout: touching.slice(1) }))).toBe('wrong-fleet');
  expect(await codeOf(send({ layout: touching, rules: { ...rules, contact: 'forbidden' } }))).toBe(
    'ships-touch',
  );
  for (const name of ['', 'x'.repeat(25), '\u001b[2J'])
    expect(await codeOf(save(anne, name))).toBe('invalid-input');

  for (let count = 1; count <= 12; count++) await save(anne, `Plan ${count}`);
  expect(await codeOf(save(anne, 'PLAN 1', 3))).toBe('name-taken');
  expect(await save(anne, 'Plan 13')).toMatchObject({
    status: 409,
    body: { code: 'too-many-layouts' },
  });
  expect((await save(anne, 'Plan 12')).status).toBe(201);
  expect(await rowCounts()).toEqual([12, 0]);
});

it('remembers the fleet last deployed under each set of rules, and none that was only placed', async () => {
  const anne = await server.account('Anne');
  await deploy(anne, 1);
  await deploy(anne, 2, { size: 12 });
  await deploy(anne, 3, { turn: 'salvo' });
  await place(anne, 4);
  await deploy(await anne.bot(), 5);
  expect(await lastOf(anne)).toEqual([
    [10, 3],
    [12, 2],
  ]);
});

it('keeps a last layout for the twenty latest sets of rules', async () => {
  const anne = await server.guest();
  for (const size of [9, 10, 11, 12, 13, 14, 15]) {
    for (const length of [1, 2, 3])
      await deploy(anne, 0, { size, fleet: Array(5).fill({ name: 'Sloop', length }) });
  }
  const { last } = await anne.get('me/layouts');
  expect([last.length, last.at(-1).size, last.at(-1).lengths[0]]).toEqual([20, 9, 2]);
});

it('shows them to nobody else: no player, no member of staff, and no bot of their owner', async () => {
  const [anne, admin] = [await server.account('Anne'), await server.staff('Admin')];
  const { id } = (await save(anne, 'Secret plan')).body;
  await deploy(anne, 1);
  expect(await admin.get('me/layouts')).toMatchObject({ saved: [], last: [] });
  for (const path of [`players/${anne.id}`, `admin/players/${anne.id}`, 'admin/audit', 'me/export'])
    expect(JSON.stringify(await admin.get(path))).not.toMatch(/Secret plan|across/);
  await admin.request('DELETE', `me/layouts/${id}`);

  const bot = await anne.bot();
  for (const reply of [
    await bot.request('GET', 'me/layouts'),
    await bot.request('DELETE', `me/layouts/${id}`),
    await save(bot, 'A bot’s'),
  ])
    expect(reply.body.code).toBe('not-for-bots');
  expect(await savedBy(anne)).toEqual([['Secret plan', 0]]);
});

it('brings all of a guest’s to their account, past the limit and under a new name if need be', async () => {
  const [anne, guest] = [await server.account('Anne'), await server.guest()];
  const plans = Array.from({ length: 10 }, (_, index) => [`Plan ${index}`, 0]);
  for (const [name, col] of [...plans, ['Edges', 1], ['Same', 2]]) await save(anne, name, col);
  for (const [name, col] of [
    ['edges', 3],
    ['edges 2', 4],
    ['Same', 2],
  ])
    await save(guest, name, col);
  await deploy(guest, 1, { size: 12 });
  await deploy(anne, 2, { size: 12 });
  await deploy(anne, 3);
  await deploy(guest, 4);

  await guest.request('POST', 'sessions', { name: 'Anne', password: PASSWORD, bringMatches: true });
  expect(await savedBy(anne)).toEqual([
    ['Edges', 1],
    ...plans,
    ['Same', 2],
    ['edges 2', 4],
    ['edges 3', 3],
  ]);
  expect(await lastOf(anne)).toEqual([
    [10, 4],
    [12, 2],
  ]);
  expect(await rowCounts()).toEqual([14, 2]);
  expect((await save(anne, 'One more')).body.code).toBe('too-many-layouts');
});

it('puts them in their owner’s download, and erases them with the account', async () => {
  const anne = await server.account('Anne');
  await save(anne, 'Left bank');
  await deploy(anne, 1);
  await place(anne, 2, { size: 12 });
  expect((await anne.get('me/export')).account).toMatchObject({
    savedLayouts: [{ name: 'Left bank', layout: atColumn(0) }],
    lastLayouts: [{ layout: atColumn(1) }],
  });
  await anne.request('DELETE', 'me', { password: PASSWORD });
  expect(await rowCounts()).toEqual([0, 0]);
});

it('clears them away with an idle guest, but keeps an idle account’s', async () => {
  await save(await server.guest(), 'A guest’s');
  await save(await server.account('Anne'), 'Anne’s');
  server.clock.advance(31 * 24 * 3600);
  await until(async () => (await rowCounts())[0] === 1);
  expect(await server.sql('SELECT name FROM saved_layouts')).toEqual([{ name: 'Anne’s' }]);
  expect(await server.database.read.count('players')).toBe(1);
});
