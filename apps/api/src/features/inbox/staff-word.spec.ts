import { following, inboxOf, wonWhileAway } from '../../../testing/inbox';
import { PASSWORD, until, useServer } from '../../../testing/test-server';

const server = useServer();
const DAY = 24 * 60 * 60;
let admin, anne, ben;
beforeEach(async () => {
  [admin, anne, ben] = [
    await server.staff('Admin'),
    await server.account('Anne'),
    await server.guest(),
  ];
});

const areNews = async () => (await anne.get('me/reports')).reports.map(({ isNews }) => isNews);
const rename = (name, player = anne) => admin.act(`players/${player.id}/rename`, { name });
const signIn = async (name) =>
  (await server.request('POST', 'sessions', { body: { name, password: PASSWORD } })).status;

async function report(decision) {
  server.clock.advance(1);
  await anne.request('POST', 'reports', { playerId: ben.id, reason: 'stalling' });
  const [{ id }] = (await anne.get('me/reports')).reports;
  await admin.act(`reports/${id}/${decision}`);
  return id;
}

describe('a report', () => {
  it('is told to its maker alone once it is handled, and never how', async () => {
    const [resolved, dismissed] = [await report('resolve'), await report('dismiss')];
    await report('escalate');
    const item = (reportId) => ({
      id: expect.any(String),
      type: 'report-handled',
      at: expect.any(Number),
      seen: false,
      reportId,
      player: expect.objectContaining({ id: ben.id }),
    });
    expect([await inboxOf(anne), await inboxOf(ben)]).toEqual([
      [item(dismissed), item(resolved)],
      [],
    ]);
  });

  it('is seen in both places, whichever it was seen in', async () => {
    const [first] = [await report('resolve'), await report('resolve'), await report('resolve')];
    const phone = await following(anne, server);
    await anne.request('POST', 'me/reports/seen', { ids: [first] });
    await phone.hears('inbox');
    const items = await inboxOf(anne);
    expect(items.map(({ seen }) => seen)).toEqual([false, false, true]);
    await anne.request('POST', 'me/inbox/seen', { ids: [items[1].id] });
    expect(await areNews()).toEqual([true, false, false]);
    await anne.request('POST', 'me/inbox/clear', { ids: [items[0].id] });
    expect(await areNews()).toEqual([false, false, false]);
  });
});

describe('a new name', () => {
  beforeEach(() => rename('Polite'));

  it('is told once, from the name that was last known, and a stale tab cannot see it away', async () => {
    const [stale] = await inboxOf(anne);
    await rename('Politer');
    await anne.request('POST', 'me/inbox/seen', { ids: [stale.id] });
    expect(await inboxOf(anne)).toMatchObject([
      { type: 'renamed', seen: false, names: { before: 'Anne', after: 'Politer' } },
    ]);
    expect((await anne.get('me')).renamedFrom).toBe('Anne');
  });

  it.each(['seen', 'clear'])('starts the old one’s 30 days by %s in the inbox', async (way) => {
    server.clock.advance(100 * DAY);
    await anne.request('POST', `me/inbox/${way}`, { ids: [(await inboxOf(anne))[0].id] });
    expect(await anne.get('me')).not.toHaveProperty('renamedFrom');
    server.clock.advance(29 * DAY);
    expect(await signIn('Anne')).toBe(201);
    server.clock.advance(2 * DAY);
    expect(await signIn('Anne')).toBe(401);
  });

  it.each([
    ['POST', 'me/name/seen', 'Polite'],
    ['PATCH', 'me', 'Chosen'],
  ])('is seen in the inbox after %s %s', async (method, path, name) => {
    await anne.request(method, path, { name });
    expect(await inboxOf(anne)).toMatchObject([{ type: 'renamed', seen: true }]);
  });
});

it('makes no news of a guest’s forced name once they have signed up under their own', async () => {
  const guest = await server.guest();
  await rename('Polite', guest);
  await guest.request('POST', 'accounts', { name: 'Cleo', password: PASSWORD });
  expect(await inboxOf(guest)).toMatchObject([{ type: 'renamed', seen: true }]);
});

it('tells an owner of their bot’s new name, until the bot is erased', async () => {
  const bot = await server.bot(anne, 'Gunner');
  await rename('Polite', bot);
  const items = await inboxOf(anne);
  expect([items, await inboxOf(bot)]).toMatchObject([
    [{ player: { id: bot.id, bot: true }, names: { before: 'Gunner', after: 'Polite' } }],
    [],
  ]);
  await anne.request('POST', 'me/inbox/seen', { ids: [items[0].id] });
  expect(await bot.get('me')).not.toHaveProperty('renamedFrom');
  await admin.act(`players/${bot.id}/erase`);
  expect(await inboxOf(anne)).toEqual([]);
});

describe('a ruling', () => {
  it('is told to both captains, in place of the last about that match', async () => {
    const matchId = await wonWhileAway(server, anne, ben);
    for (const [action, ruling, body] of [
      ['void', 'voided'],
      ['unvoid', 'restored'],
      ['rewind', 'rewound', { toVersion: anne.match.version }],
      ['end', 'ended'],
    ]) {
      await admin.act(`matches/${matchId}/${action}`, body);
      const item = (id) => ({
        id: expect.any(String),
        type: 'ruling',
        at: server.clock.now(),
        seen: false,
        ruling,
        matchId,
        player: expect.objectContaining({ id }),
      });
      expect([await inboxOf(anne, 'ruling'), await inboxOf(ben)]).toEqual([
        [item(ben.id)],
        [item(anne.id)],
      ]);
    }
    expect(await inboxOf(anne, 'result')).toEqual([]);
    await anne.watch();
    await until(async () => (await inboxOf(anne))[0].seen);
  });

  it('calls an undo an undo', async () => {
    const matchId = await wonWhileAway(server, anne, ben);
    const { version } = ben.match;
    await admin.act(`matches/${matchId}/rewind`, { toVersion: anne.match.version });
    await admin.act(`matches/${matchId}/rewind`, { toVersion: version });
    expect(await inboxOf(anne)).toMatchObject([{ ruling: 'rewind-undone' }]);
  });

  it('is one item for a whole career, however long, and one for a rival met once', async () => {
    const cleo = await server.guest();
    const matchId = await wonWhileAway(server, cleo, anne);
    for (let match = 0; match < 8; match++) await wonWhileAway(server, ben, anne);
    const phone = await following(anne, server);
    for (const [action, ruling] of [
      ['void', 'voided'],
      ['unvoid', 'restored'],
    ]) {
      expect((await admin.act(`players/${anne.id}/${action}`)).body).toEqual({ matches: 9 });
      const several = { id: expect.any(String), type: 'ruling', at: server.clock.now(), ruling };
      for (const player of [anne, ben])
        expect(await inboxOf(player, 'ruling')).toEqual([{ ...several, seen: false }]);
      expect(await inboxOf(cleo, 'ruling')).toMatchObject([{ ruling, matchId }]);
    }
    await phone.socket.emitWithAck('follow', {});
    expect(phone.all('inbox')).toHaveLength(8);
  });
});

it('finds the news that a database from before the inbox had not told', async () => {
  const [told, untold] = [await report('resolve'), await report('dismiss')];
  await report('escalate');
  for (const name of ['Polite', 'Politer']) await rename(name);
  await rename('Known', ben);
  await ben.request('POST', 'me/name/seen', { name: 'Known' });
  await server.sql('DELETE FROM inbox');
  await server.sql('ALTER TABLE reports ADD COLUMN told boolean NOT NULL DEFAULT FALSE');
  await server.sql('UPDATE reports SET told = TRUE WHERE id = $1', [told]);
  await server.sql("DELETE FROM migrations WHERE name = 'MoveNewsToInbox1798800210000'");
  await server.restart();

  const now = server.clock.now();
  expect([await inboxOf(anne), await inboxOf(ben), await areNews()]).toMatchObject([
    [
      { type: 'renamed', seen: false, at: now, names: { before: 'Anne', after: 'Politer' } },
      { type: 'report-handled', seen: false, at: now - 1000, reportId: untold },
    ],
    [],
    [false, true, false],
  ]);
});
