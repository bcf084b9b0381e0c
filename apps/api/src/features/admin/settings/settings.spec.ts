import { SITE_TEXT_LENGTHS } from '@battleship/contracts';
import { useLog } from '../../../../testing/log';
import { useServer } from '../../../../testing/test-server';

const server = useServer();
const log = useLog();
const HOUR = 3_600_000;
const DEFAULTS = {
  name: null,
  accent: null,
  contact: null,
  houseRules: null,
  privacyNote: null,
  announcement: null,
  membersOnly: false,
};

let admin;
beforeEach(async () => {
  admin = await server.staff('Admin');
});

const save = (change, by = admin) => by.request('PATCH', 'admin/settings', change);
const site = async () => (await server.request('GET', 'site')).body;
const trail = async (reader = admin) => (await reader.get('admin/audit?order=asc')).rows;

it('takes settings as people type them, tells every socket, and keeps them', async () => {
  expect(await site()).toMatchObject(DEFAULTS);
  const stranger = await server.connect();
  const told = new Promise((resolve) => stranger.once('site', resolve));
  await save({
    name: '  Cafe\u0301   <b>Club</b> ',
    accent: ' #AbC ',
    contact: '\ufeffAsk in room\u00a012\r\n',
    houseRules: '\r\n1. Be kind. \r\n\r\n2. No\tstal\u00adling.\r',
    privacyNote: ' \u200d ',
  });
  expect(await told).toEqual({});
  await server.restart();
  expect(await site()).toMatchObject({
    name: 'Café <b>Club</b>',
    accent: '#aabbcc',
    contact: 'Ask in room 12',
    houseRules: '1. Be kind.\n\n2. No stalling.',
    privacyNote: null,
  });
  expect((await save({ accent: 'ABC123' })).body.settings.accent).toBe('#abc123');
  await save({ name: '', accent: ' ', contact: null, houseRules: null });
  expect(await site()).toMatchObject(DEFAULTS);
});

it('refuses what is wrong by its name, and saves none of the rest', async () => {
  const endsAt = server.clock.now() + HOUR;
  for (const [change, message] of [
    [{ accent: 'teal' }, 'A colour must be written like #2a9d8f.'],
    [{ accent: '#abcd' }, 'A colour must be written like #2a9d8f.'],
    [{ name: 'x'.repeat(41) }, 'The name must have at most 40 characters.'],
    [{ name: 'Club\u202e' }, 'The name must not contain control characters.'],
    [{ privacyNote: 'a\n\u001b[2J' }, 'The privacy note must not contain control characters.'],
    [{ announcement: { text: ' ', endsAt } }, 'The announcement must not be empty.'],
    [{ announcement: { text: 'Cup' } }, expect.stringMatching(/^The end must be/)],
    [{ announcement: { text: 'Cup', endsAt: 5 } }, 'That time has passed. Choose a later one.'],
    [{ membersCode: ' ' }, 'The members’ code must be letters and digits.'],
    [{ membersOnly: true }, expect.stringContaining('not valid')],
  ]) {
    const { status, body } = await save({ contact: 'Room 12', ...change });
    expect([status, body.message]).toEqual([400, message]);
  }
  expect(await site()).toMatchObject(DEFAULTS);
  expect(await trail()).toEqual([]);
});

it('takes the longest of every text in one request, in a script of three bytes', async () => {
  const { announcement: text, ...texts } = Object.fromEntries(
    Object.entries(SITE_TEXT_LENGTHS).map(([name, length]) => [name, '海'.repeat(length)]),
  );
  const change = { ...texts, announcement: { text, endsAt: server.clock.now() + HOUR } };
  expect((await save({ ...change, reason: '海'.repeat(200) })).body.settings).toMatchObject(change);
});

it('shows an announcement until its end', async () => {
  const announcement = { text: 'Cup on Friday', endsAt: server.clock.now() + HOUR };
  await save({ announcement: { ...announcement, endsAt: new Date(announcement.endsAt) } });
  expect((await site()).announcement).toEqual(announcement);
  server.clock.advance(3600);
  expect((await site()).announcement).toBeNull();
  expect((await save({ announcement })).status).toBe(200);
});

it('audits each change with it or not at all, and never the members’ code', async () => {
  const moderator = await server.staff('Moderator', 'moderator');
  await save({ name: 'Club', contact: null, membersCode: 'Blue Peter', reason: 'Term starts' });
  await save({ name: 'Club', membersCode: 'Red Ensign' });
  const shown = JSON.stringify([await site(), await moderator.get('admin/settings')]);
  await save({ name: null, membersCode: null });
  expect((await trail(moderator)).map(({ before, after }) => [before, after])).toEqual([
    [
      { name: null, membersOnly: false },
      { name: 'Club', membersOnly: true, newMembersCode: true },
    ],
    [{ membersOnly: true }, { membersOnly: true, newMembersCode: true }],
    [
      { name: 'Club', membersOnly: true },
      { name: null, membersOnly: false },
    ],
  ]);
  expect((await trail())[0]).toMatchObject({ staff: { id: admin.id }, reason: 'Term starts' });
  const rows = JSON.stringify(await server.sql('SELECT * FROM audit_entries'));

  await server.sql('ALTER TABLE audit_entries RENAME TO aside');
  expect((await save({ membersCode: 'Blue Peter' })).status).toBe(500);
  expect((await admin.get('admin/settings')).settings.membersCode).toBeNull();
  expect(shown + rows + log.text).not.toMatch(/peter|ensign/i);
});

it('lets no stale tab or resend undo what another admin has saved', async () => {
  const other = await server.staff('Other');
  const { revision } = await admin.get('admin/settings');
  await save({ revision, name: 'Theirs' }, other);
  const mine = { revision, contact: 'Room 12' };
  expect([(await save(mine)).status, (await save(mine)).status]).toEqual([200, 200]);
  expect(await trail()).toHaveLength(2);

  const clash = await save({ revision, name: 'Mine', accent: 'abc' });
  expect([clash.status, clash.body.code]).toEqual([409, 'setting-changed']);
  await save({ contact: 'Room 13' }, other);
  expect((await save(mine)).body.code).toBe('setting-changed');
  expect(await site()).toMatchObject({ name: 'Theirs', accent: null, contact: 'Room 13' });
});

it('lets a flag win, and has the stored value again when the flag goes', async () => {
  await save({ name: 'Stored' });
  await server.running.stop();
  await server.start(undefined, { fixed: { name: 'Fixed', membersCode: 'Blue Peter' } });
  expect((await admin.get('admin/settings')).fixed).toEqual({
    name: '--site-name',
    membersCode: '--members-code',
  });
  expect(await save({ membersCode: null, accent: 'abc' })).toMatchObject({
    status: 409,
    body: { code: 'setting-fixed', message: expect.stringContaining('--members-code') },
  });
  await save({ contact: 'Room 12' });
  expect(await site()).toMatchObject({ name: 'Fixed', accent: null, membersOnly: true });
  await server.restart();
  expect(await site()).toMatchObject({ name: 'Stored', contact: 'Room 12', membersOnly: false });
});
