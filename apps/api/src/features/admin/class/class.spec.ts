import { seededRandom } from '@battleship/engine';
import { useLog } from '../../../../testing/log';
import { PASSWORD, useServer } from '../../../../testing/test-server';
import { checkPassword } from '../../accounts/check-password';
import { firstPassword } from './first-password';

const server = useServer();
const log = useLog();

const listed = (names: string[]) => names.map((name, at) => ({ name, line: at + 2 }));
const pupils = (count: number): string[] => Array.from({ length: count }, (_, at) => `Kid ${at}`);
const ask = (admin, names: string[], commandId = 'first-list') =>
  admin.act('class', { commandId, names: listed(names), reason: 'Year 7' });
const signIn = ({ name, password }) =>
  server.request('POST', 'sessions', { body: { name, password } });
const accountsOf = async (admin) => (await admin.get('admin/players?show=accounts')).total;

it('ends the address with a slash under a path', async () => {
  const admin = await server.staff('Admin');
  await server.running.stop();
  await server.start(undefined, { publicUrl: 'https://example.org/games/sea' });
  expect((await ask(admin, ['Anna'])).body.address).toBe('https://example.org/games/sea/');
});

it('makes accounts that sign in by their slips, on a server for members too', async () => {
  const admin = await server.staff('Admin');
  await server.running.stop();
  await server.start(undefined, { membersCode: 'Blue Peter', publicUrl: 'https://example.org' });
  const { slips, address, words } = (await ask(admin, [' José  García', "Mary-Jane O'Neil"])).body;
  expect(slips.map(({ name }) => name)).toEqual(['José García', "Mary-Jane O'Neil"]);
  expect(address).toBe('https://example.org');
  expect(words).toContainEqual(expect.objectContaining({ code: 'de', password: 'Passwort' }));
  for (const slip of slips)
    expect((await signIn(slip)).body.player).toEqual({
      id: slip.id,
      name: slip.name,
      guest: false,
    });
  expect((await signIn({ ...slips[0], password: slips[1].password })).status).toBe(401);
  expect((await admin.get('admin/audit')).rows).toMatchObject([
    { action: 'class', staff: { id: admin.id }, reason: 'Year 7', after: { accounts: 2 } },
  ]);
  const stored = JSON.stringify([
    await server.sql('SELECT * FROM players'),
    await server.sql('SELECT * FROM audit_entries'),
  ]);
  expect(stored + log.text).not.toContain(slips[0].password);
});

it('lets a pupil take a recovery code, and staff replace a lost slip', async () => {
  const admin = await server.staff('Admin');
  const [anna, ben] = (await ask(admin, ['Anna', 'Ben'])).body.slips;
  const { token } = (await signIn(anna)).body;
  const renewed = await server.request('POST', 'me/recovery-code', { token, body: anna });
  expect(renewed.body.recoveryCode).toMatch(/^(\w{4}-){4}\w{4}$/);
  const { link } = (await admin.act(`players/${ben.id}/reset-link`)).body;
  const body = { token: link.split('#')[1], password: PASSWORD };
  expect((await server.request('POST', 'accounts/reset', { body })).body.player.id).toBe(ben.id);
});

it('says what is wrong with each name, and then makes no account', async () => {
  const [admin, held] = [await server.staff('Admin'), await server.account('Old Name')];
  await server.account('Paul');
  await admin.act(`players/${held.id}/rename`, { name: 'New Name' });
  await server.request('POST', 'guests', { body: { name: 'Anna B' } });
  const cases = [
    ['Anna B', null],
    ['anna b', 'repeated'],
    ['\u0410nna B', 'repeated'],
    ['PAUL', 'taken'],
    ['New Narne', 'alike'],
    ['Old Name', 'taken'],
    ['X', 'short'],
    ['María Fernanda García López', 'long'],
    ['Jos\ufffd', 'unreadable'],
    ['Former captain', 'refused'],
  ];
  const names = cases.map(([name]) => name);
  const { problems } = (await admin.act('class/check', { names: listed(names) })).body;
  expect(problems.map(({ name, why }) => [name, why])).toEqual(cases.slice(1));
  expect(problems[1]).toMatchObject({ index: 2, line: 4, earlier: { name: 'Anna B', line: 2 } });
  expect((await ask(admin, names)).body.message).toContain('“anna b”, on line 3');
  expect(await accountsOf(admin)).toBe(3);
});

it('makes none if a name is taken while the passwords are being hashed', async () => {
  const admin = await server.staff('Admin');
  expect((await ask(admin, pupils(26))).body).toEqual({ progress: 25 });
  await server.account('kid 7');
  expect((await ask(admin, pupils(26))).body).toEqual({
    code: 'names-refused',
    message: 'No account was made: “Kid 7”, on line 9, is taken or cannot be used.',
  });
  expect(await accountsOf(admin)).toBe(2);
  expect((await admin.get('admin/audit')).total).toBe(0);
});

it('makes none if their audit entry cannot be written', async () => {
  const admin = await server.staff('Admin');
  await server.sql('ALTER TABLE audit_entries RENAME TO aside');
  expect((await ask(admin, ['Anna', 'Ben'])).status).toBe(500);
  expect(await accountsOf(admin)).toBe(1);
});

it('gives the same slips again for a day, to the sign-in that asked and no other', async () => {
  const [admin, names] = [await server.staff('Admin'), ['Anna', 'Ben']];
  const other = server.databaseUrl ? admin.at(await server.twin()) : admin;
  const [first, second] = await Promise.all([ask(admin, names), ask(other, names)]);
  const { slips } = first.body;
  expect([slips.length, second.body.slips]).toEqual([2, slips]);
  await server.restart();
  expect((await ask(admin, names)).body.slips).toEqual(slips);
  expect((await admin.get('admin/audit')).total).toBe(1);

  const { token } = (await signIn({ name: 'Admin', password: PASSWORD })).body;
  const body = { commandId: 'first-list', names: listed(names) };
  const elsewhere = await server.request('POST', 'admin/class', { token, body });
  expect(elsewhere.body.code).toBe('names-refused');
  expect((await ask(admin, names, 'second-list')).body.code).toBe('names-refused');

  await admin.act(`players/${slips[0].id}/erase`);
  expect((await ask(admin, names)).body.slips).toEqual([slips[1]]);
  server.clock.advance(24 * 60 * 60);
  expect((await ask(admin, names)).body.code).toBe('nothing-to-do');
});

it('takes 1,000 long names from an admin, and a large body from nobody else', async () => {
  const [admin, moderator] = [await server.staff('Admin'), await server.staff('Mod', 'moderator')];
  const names = Array.from(
    { length: 1000 },
    (_, at) => '𠮷'.repeat(19) + String.fromCodePoint(0x20000 + at),
  );
  const text = names.join('\n');
  expect((await admin.act('class/read', { text })).body.rows).toHaveLength(1000);
  expect((await admin.act('class/check', { names: listed(names) })).body).toEqual({ problems: [] });
  expect((await ask(admin, [...names, 'One more'])).body.code).toBe('too-many-names');
  expect((await ask(admin, [])).body.message).toBe('The list has no names.');
  expect((await admin.act('class/read', { text: text.repeat(13) + text })).body.message).toContain(
    '1024 KB',
  );
  expect((await moderator.act('class/read', { text })).status).toBe(403);
  expect((await admin.act(`players/${moderator.id}/notes`, { text })).status).toBe(413);
});

it('deals first passwords that differ, have no look-alike characters, and pass the rules', () => {
  const random = seededRandom(1);
  const passwords = Array.from({ length: 1000 }, () => firstPassword(random));
  expect(new Set(passwords).size).toBe(1000);
  expect(passwords.join('')).not.toMatch(/[A-Zaeioul01]/);
  expect(passwords.filter((password) => checkPassword(password, 'Anna'))).toEqual([]);
});
