import { useServer } from '../../../../testing/test-server';

const server = useServer();
const DAY_MS = 24 * 60 * 60 * 1000;
let admin, moderator, ben;

beforeEach(async () => {
  admin = await server.staff('Admin');
  moderator = await server.staff('Moderator', 'moderator');
  ben = await server.account('Benedict');
});

/** Files a report, and gives its id. */
async function report(by, about, more = {}) {
  server.clock.advance(1);
  await by.request('POST', 'reports', { playerId: about.id, reason: 'other', ...more });
  return (await by.get('me/reports')).reports[0].id;
}
const decide = async (staff, id, verb, body?) =>
  (await staff.act(`reports/${id}/${verb}`, body)).body;

/** All that the staff's pages and their own give somebody about reports on themselves. */
async function allSeenBy(staff, id) {
  const paths = [
    ...[
      'admin/reports?status=any',
      `admin/reports?status=any&player=${staff.id}`,
      `admin/reports/${id}`,
    ],
    ...[
      'admin/audit',
      `admin/audit?q=${id}`,
      'admin/audit?q=Benedict',
      `admin/players/${staff.id}`,
    ],
    ...['admin/overview', 'me/reports'],
  ];
  return JSON.stringify(await Promise.all(paths.map((path) => staff.get(path))));
}

describe('a report about a member of staff', () => {
  it.each(['moderator', 'admin'])(
    'is hidden from that %s, and left to another admin',
    async (role) => {
      const accused = await server.staff('Accused', role);
      const id = await report(ben, accused, { note: 'From Benedict' });
      for (const verb of ['dismiss', 'resolve', 'escalate'])
        expect((await accused.act(`reports/${id}/${verb}`)).status).toBe(403);
      expect((await accused.get('admin/overview')).openReports).toBe(0);
      expect(await allSeenBy(accused, id)).not.toMatch(new RegExp(`Benedict|${ben.id}`));

      await admin.act(`players/${accused.id}/notes`, { text: 'Benedict has complained' });
      expect(await decide(admin, id, 'dismiss', { reason: 'Benedict was mistaken' })).toEqual({});
      expect(await allSeenBy(accused, id)).not.toMatch(new RegExp(`Benedict|${ben.id}`));
      expect(await allSeenBy(admin, id)).toMatch(/Benedict was mistaken/);
    },
  );

  it('stays hidden when it was made, and acted on, before they joined the staff', async () => {
    const anne = await server.account('Anne');
    const id = await report(ben, anne);
    await decide(admin, id, 'resolve', { action: { type: 'hide' }, reason: 'As Benedict says' });
    await admin.act(`players/${anne.id}/role`, { role: 'moderator' });
    expect(await allSeenBy(anne, id)).not.toMatch(/Benedict/);
  });

  it('can be closed by the only admin, who still does not learn who made it', async () => {
    await server.battle({ preset: 'classic' }, [admin, ben]);
    await ben.send({ type: 'resign' });
    const id = await report(ben, admin, { matchId: ben.matchId, note: 'From Benedict' });
    expect((await admin.get(`admin/reports/${id}`)).barred).toBeNull();
    const seen = (await allSeenBy(admin, id)).replace(/"online":.*?\]/, '');
    expect(seen).not.toMatch(new RegExp(`Benedict|${ben.id}|${ben.matchId}`));
    expect((await decide(admin, id, 'resolve', { action: { type: 'void' } })).code).toBe(
      'own-report',
    );
    expect(await decide(admin, id, 'dismiss')).toEqual({});
  });
});

describe('a report that staff made themselves', () => {
  it('can only be passed on by that moderator', async () => {
    const id = await report(moderator, ben);
    expect((await decide(moderator, id, 'resolve', { action: { type: 'ban' } })).code).toBe(
      'own-report',
    );
    const { barred, standing } = await moderator.get(`admin/reports/${id}`);
    expect([barred, standing.ban]).toEqual([expect.stringContaining('You made this report'), null]);
    expect([await decide(moderator, id, 'escalate'), await decide(admin, id, 'dismiss')]).toEqual([
      {},
      {},
    ]);
  });

  it('is left to an admin who has no part in it, where there is one', async () => {
    const second = await server.staff('Second');
    const [aboutBen, aboutSecond] = [await report(admin, ben), await report(admin, second)];
    expect((await decide(admin, aboutBen, 'resolve')).code).toBe('own-report');
    expect([
      await decide(second, aboutBen, 'resolve'),
      await decide(admin, aboutSecond, 'resolve'),
    ]).toEqual([{}, {}]);
  });
});

it('keeps a moderator from deciding a report on a match that they played in', async () => {
  await server.battle({ preset: 'classic' }, [moderator, ben]);
  const id = await report(await server.guest(), ben, { matchId: ben.matchId });
  expect((await decide(moderator, id, 'resolve')).code).toBe('own-report');
});

it('lets nobody act on their own record', async () => {
  for (const verb of [
    'rename',
    'ban',
    'unban',
    'sign-out',
    'reset-link',
    'hide',
    'notes',
    'erase',
  ]) {
    const { status } = await admin.act(`players/${admin.id}/${verb}`, {
      name: 'Other',
      hidden: true,
      text: 'Fine',
    });
    expect([verb, status]).toEqual([verb, 403]);
  }
});

it('shows a ban on a second report, and never shortens it', async () => {
  const guest = await server.guest();
  const [first, second] = [await report(guest, ben), await report(guest, ben)];
  const forADay = { until: server.clock.now() + DAY_MS };
  const banNow = async () => (await admin.get(`admin/reports/${second}`)).standing.ban;
  await decide(moderator, first, 'resolve', { action: { type: 'ban' }, reason: 'Cheating' });
  expect(await banNow()).toEqual({ until: null, reason: 'Cheating' });
  expect(
    await decide(moderator, second, 'resolve', { action: { type: 'ban', ...forADay } }),
  ).toEqual({});
  await moderator.act(`players/${ben.id}/ban`, forADay);
  expect(await banNow()).toEqual({ until: null, reason: 'Cheating' });

  await moderator.act(`players/${ben.id}/unban`);
  await moderator.act(`players/${ben.id}/ban`, forADay);
  await moderator.act(`players/${ben.id}/ban`, { until: forADay.until + DAY_MS });
  expect((await banNow()).until).toBe(forADay.until + DAY_MS);
});

it('marks as seen only the reports that were shown', async () => {
  const guest = await server.guest();
  const [first, second] = [await report(guest, ben), await report(guest, ben)];
  for (const id of [first, second]) await decide(moderator, id, 'dismiss');
  await guest.request('POST', 'me/reports/seen', { ids: [first] });
  expect((await guest.get('me/reports')).reports).toMatchObject([
    { id: second, isNews: true },
    { id: first, isNews: false },
  ]);
});
