import { PASSWORD, until, useServer } from '../../../../testing/test-server';
import { asText } from '../../../ground/http/csv';

const server = useServer();
const RATED = { preset: 'classic', rules: { clockSeconds: 45 }, rated: true };
let admin, anne, ben;

beforeEach(async () => {
  admin = await server.staff('Admin');
  anne = await server.account('Anne');
  server.clock.advance(1);
  ben = await server.account('Ben');
});

const onAnne = (verb, body?) => admin.act(`players/${anne.id}/${verb}`, body);
const signIn = (password = PASSWORD) =>
  server.request('POST', 'sessions', { body: { name: 'Anne', password } });
const names = async (query) =>
  (await admin.get(`admin/players?${query}`)).rows.map(({ name }) => name);

async function anneBeatsBen() {
  await server.duel(RATED, [anne, ben]);
  await ben.send({ type: 'resign' });
}

it('bans at once: sockets close with the reason, matches are resigned, and nothing lets them back', async () => {
  await server.duel(RATED, [anne, ben]);
  await onAnne('ban', { reason: 'Stalling', until: '2027-01-16T08:00:00Z' });
  const told = {
    code: 'banned',
    message: expect.stringMatching(/until 16 January 2027.* 08:00 UTC.*Stalling/),
  };
  expect(await anne.hears('dismissed')).toEqual(told);
  await until(() => anne.socket.disconnected);
  expect((await ben.sees('MatchFinished')).winner).toBe(1);
  await expect(anne.connect()).rejects.toMatchObject({ data: told });
  expect([await anne.get('me'), (await signIn()).body]).toEqual([told, told]);
  expect((await signIn('not the password')).body.code).toBe('wrong-credentials');
  expect((await anne.request('POST', 'guests')).body).toEqual(told);
  expect((await admin.get(`admin/matches/${ben.matchId}`)).entries.at(-1).actor).toBe(
    `staff:${admin.id}`,
  );
  expect(await server.faults()).toEqual([]);

  server.clock.advance(24 * 3600);
  expect((await anne.get('me')).player.name).toBe('Anne');
});

it('bans for good until it is lifted, and refuses an end in the past or no reason', async () => {
  expect((await onAnne('ban', { until: 5 })).body.message).toMatch(/future/);
  expect((await onAnne('ban', { reason: ' ' })).body.message).toMatch(/reason must not be empty/);
  await onAnne('ban');
  expect((await anne.get('me')).message).toMatch(/for good/);
  expect(await names('show=banned')).toEqual(['Anne']);
  await onAnne('unban');
  expect((await signIn()).status).toBe(201);
  expect((await admin.get(`admin/players/${anne.id}`)).sanctions).toMatchObject([
    {
      action: 'unban',
      staff: { name: 'Admin' },
      before: { until: 'for good' },
      after: { banned: false },
    },
    { action: 'ban', reason: 'For the test', at: server.clock.now() },
  ]);
});

it('lifts only the ban that was meant, and keeps one of a note that is sent again', async () => {
  const until = server.clock.now() + 1000;
  await onAnne('ban', { until });
  await onAnne('ban');
  expect((await onAnne('unban', { until })).body.message).toMatch(/has changed/);
  expect((await onAnne('unban', { until: null })).status).toBe(200);
  for (const text of ['Warned', 'Warned']) await onAnne('notes', { text });
  expect((await admin.get(`admin/players/${anne.id}`)).notes).toHaveLength(1);
});

it('has the sweep resign what a ban that was cut short left open', async () => {
  await server.duel({ preset: 'classic' }, [anne, ben]);
  await server.database.write((manager) =>
    manager.query(`UPDATE players SET banned_until = 8640000000000000 WHERE id = '${anne.id}'`),
  );
  server.clock.advance(60);
  expect((await ben.sees('MatchFinished')).winner).toBe(1);
});

it('renames, and still finds a player by a past name', async () => {
  expect((await onAnne('rename', { name: 'BEN' })).body.code).toBe('name-taken');
  await onAnne('rename', { name: 'Zoë' });
  await anne.request('PATCH', 'me', { name: 'Grace' });
  expect(await names('q=ZOE%CC%88')).toEqual(['Grace']);
  expect((await admin.get(`admin/players/${anne.id}`)).pastNames).toMatchObject([
    { name: 'Zoë' },
    { name: 'Anne' },
  ]);
});

it('signs a player out everywhere', async () => {
  const bot = await anne.bot();
  await anne.connect();
  await onAnne('sign-out');
  await until(() => anne.socket.disconnected);
  expect([(await anne.get('me')).code, (await bot.get('me')).code]).toEqual([
    'not-signed-in',
    'not-signed-in',
  ]);
});

it('issues a reset link that works once, for a day, and not past a change of role', async () => {
  const issue = async () => (await onAnne('reset-link')).body.link.split('/reset#')[1];
  const reset = async (token, password = 'another sea chest') =>
    (
      await server.request('POST', 'accounts/reset', {
        body: { token, password },
      })
    ).status;
  const lapsed = await issue();
  server.clock.advance(24 * 3600);
  expect(await reset(lapsed)).toBe(400);
  const token = await issue();
  expect([await reset(token), await reset(token, 'a thief’s own')]).toEqual([200, 400]);
  expect([(await signIn()).status, (await signIn('another sea chest')).status]).toEqual([401, 201]);
  const overtaken = await issue();
  await onAnne('role', { role: 'moderator' });
  expect(await reset(overtaken)).toBe(400);
});

it('hides a player from the leaderboards, and shows them again', async () => {
  await anneBeatsBen();
  const leaders = async () =>
    (await ben.get('leaderboards/rating')).rows.map(({ player }) => player.name);
  await onAnne('hide', { hidden: true });
  expect(await leaders()).toEqual(['Ben']);
  await onAnne('hide', { hidden: false });
  expect(await leaders()).toEqual(['Anne', 'Ben']);
});

it('erases a player with their past names and the notes on them', async () => {
  await server.duel(RATED, [anne, ben]);
  await anne.request('PATCH', 'me', { name: 'Grace' });
  await onAnne('notes', { text: 'Keep an eye on this one' });
  expect((await admin.get(`admin/players/${anne.id}`)).notes).toMatchObject([
    { staff: { name: 'Admin' } },
  ]);
  await onAnne('erase');
  expect(await admin.get(`admin/players/${anne.id}`)).toMatchObject({
    player: { name: 'Former captain', erased: true },
    signIns: [],
    pastNames: [],
    notes: [],
    sanctions: [{ action: 'erase' }],
  });
  expect([await names('q=anne'), (await ben.sees('MatchFinished')).winner]).toEqual([[], 1]);
  expect(await server.faults()).toEqual([]);
});

it('filters, sorts and pages', async () => {
  await anneBeatsBen();
  await Promise.all(Array.from({ length: 50 }, () => server.guest()));
  expect(await names('show=accounts&sort=name&order=desc')).toEqual(['Ben', 'Anne', 'Admin']);
  expect(await names('show=accounts')).toEqual(['Ben', expect.any(String), expect.any(String)]);
  expect(await names('sort=rating&order=asc')).toEqual(['Ben', 'Anne']);
  expect([await names('show=staff'), await names(`q=${ben.id}`), await names('q=_')]).toEqual([
    ['Admin'],
    ['Ben'],
    [],
  ]);
  const last = await admin.get('admin/players?page=9');
  expect([last.page, last.pages, last.total, last.rows.length]).toEqual([2, 2, 53, 3]);
  await anne.connect();
  expect(await admin.get('admin/overview')).toMatchObject({
    online: { count: 2 },
    liveMatches: 0,
    openReports: 0,
  });
  expect((await admin.get('admin/overview')).days.at(-1)).toEqual({
    day: '2027-01-15',
    matches: 1,
  });
});

it('exports CSV in which every name stays text', async () => {
  for (const name of ['=1+1', '李雷', 'x;=2,"y"'])
    await server.request('POST', 'guests', { body: { name } });
  const headers = { authorization: `Bearer ${admin.token}` };
  const reply = await fetch(`${server.url}/api/admin/players.csv?show=guests&sort=name`, {
    headers,
  });
  const text = Buffer.from(await reply.arrayBuffer()).toString();
  expect(
    text.split('\r\n').map((line) => /^.?"\w+",(".*?"),"(guest|kind)/.exec(line)?.[1]),
  ).toEqual([...['"name"', `"'=1+1"`, `"'x;=2,""y"""`, '"李雷"', undefined]]);
  expect(text[0]).toBe('\ufeff');
  for (const name of ['+1', '-x', '@a', '＝1', '007', '1e5', 'Mar 5', 'TRUE', "'t Hooft"])
    expect(asText(name)).toBe(`'${name}`);
  for (const name of ['Zoë', "O'Brien"]) expect(asText(name)).toBe(name);
});
