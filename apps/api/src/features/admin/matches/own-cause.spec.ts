import { useServer } from '../../../../testing/test-server';

// Before the server's own, which closes it.
afterEach(async () => expect(await server.faults()).toEqual([]));
const server = useServer();
const RATED = { preset: 'classic', rules: { clockSeconds: 45 }, rated: true };
let admin, anne;

beforeEach(async () => {
  [admin, anne] = [await server.staff('Admin'), await server.account('Anne')];
});

const recordOf = async (player) => {
  const { rating, stats } = await admin.get(`players/${player.id}`);
  return [rating, stats.played];
};

async function adminLoses() {
  await server.duel(RATED, [admin, anne]);
  await admin.send({ type: 'resign' });
  return (verb, body?, by = admin) => by.act(`matches/${admin.matchId}/${verb}`, body);
}

it.each([
  ['ban', 'moderator'],
  ['erase', 'admin'],
])('counts a duel for nobody when one captain uses %s on the other', async (verb, role) => {
  const [staff, ben] = [await server.staff('Staff', role), await server.account('Ben')];
  await server.duel(RATED, [ben, anne]);
  await server.duel(RATED, [staff, anne]);
  expect((await staff.act(`players/${anne.id}/${verb}`)).status).toBe(200);
  expect(await staff.sees('MatchFinished')).toMatchObject({ winner: null, closed: true });
  expect([await recordOf(staff), await recordOf(ben)]).toEqual([
    [1500, 0],
    [1541, 1],
  ]);
});

it('lets a party go on after such a ban, with no result that counts', async () => {
  const ben = await server.account('Ben');
  await server.battle({ preset: 'party' }, [admin, anne, ben]);
  await admin.act(`players/${anne.id}/ban`);
  expect((await ben.send({ type: 'resign' })).ok).toBe(true);
  expect((await admin.sees('MatchFinished')).winner).toBe(admin.match.viewerFor(admin.id));
  expect(await recordOf(admin)).toEqual([1500, 0]);
});

it.each(['sign-out', 'reset-link'])('refuses %s against a rival in play', async (verb) => {
  await server.duel(RATED, [admin, anne]);
  expect((await admin.act(`players/${anne.id}/${verb}`)).body.code).toBe('own-match');
  await admin.send({ type: 'resign' });
  expect((await admin.act(`players/${anne.id}/${verb}`)).status).toBe(200);
});

it('leaves an admin’s own result to another admin, where there is one', async () => {
  const rule = await adminLoses();
  const other = await server.staff('Other');
  expect((await rule('void')).body.code).toBe('own-match');
  expect((await admin.act(`players/${anne.id}/void`)).body).toEqual({
    matches: 0,
    leftToOthers: 1,
  });
  expect(await recordOf(admin)).toEqual([1459, 1]);
  expect((await rule('void', {}, other)).status).toBe(200);
  expect((await rule('unvoid')).body.code).toBe('own-match');
});

it('lets the only admin void their own match, but not rewind it', async () => {
  const rule = await adminLoses();
  const { version: toVersion } = await admin.sees('TurnStarted');
  expect((await rule('rewind', { toVersion })).body.code).toBe('own-match');
  expect([(await rule('void')).status, (await rule('unvoid')).status]).toEqual([200, 200]);
});

it('says beforehand which rulings on a match an admin would be refused', async () => {
  await adminLoses();
  await admin.request('POST', 'reports', {
    playerId: anne.id,
    matchId: admin.matchId,
    reason: 'cheating',
  });
  const [report] = (await admin.get('admin/reports')).rows;
  const barred = async (staff) => [
    (await staff.get(`admin/matches/${admin.matchId}`)).mayNot,
    (await staff.get(`admin/reports/${report.id}`)).mayNot,
  ];
  expect(await barred(admin)).toEqual([['rewind'], ['rewind']]);
  expect(await barred(await server.staff('Other'))).toEqual([[], []]);
  expect(await barred(admin)).toEqual([
    ['void', 'rewind'],
    ['void', 'rewind'],
  ]);
});

it('says beforehand what staff would be refused against a player', async () => {
  const barred = async ({ id }) => (await admin.get(`admin/players/${id}`)).mayNot;
  expect([await barred(anne), await barred(admin)]).toEqual([[], ['role']]);
  await server.duel(RATED, [admin, anne]);
  expect(await barred(anne)).toEqual(['sign-out', 'reset-link']);
  await admin.act(`players/${anne.id}/ban`);
  await server.staff('Other');
  expect([await barred(anne), await barred(admin)]).toEqual([['role'], []]);
});
