import { until, useServer } from '../../../../testing/test-server';

const server = useServer();
let admin, moderator, cheat, victim, id;

beforeEach(async () => {
  [admin, moderator] = [await server.staff('Admin'), await server.staff('Moderator', 'moderator')];
  [cheat, victim] = await server.battle({ preset: 'classic' }, [
    await server.account('Anne'),
    await server.account('Ben'),
  ]);
  server.clock.advance(3);
  await cheat.send(cheat.aim());
  await until(() => victim.isToMove);
  await victim.send(victim.aim());
  await victim.send({ type: 'resign' });
  await victim.request('POST', 'reports', {
    playerId: cheat.id,
    matchId: cheat.matchId,
    reason: 'cheating',
  });
  [{ id }] = (await moderator.get('admin/reports')).rows;
});

const decide = async (staff, verb, body?) => (await staff.act(`reports/${id}/${verb}`, body)).body;
const ownReport = async () => (await victim.get('me/reports')).reports[0];

it('gives the evidence', async () => {
  const { match, pace, headToHead } = await moderator.get(`admin/reports/${id}`);
  expect(pace[match.winner]).toMatchObject({ turns: 1, automatic: 0, ms: { median: 3000 } });
  expect(pace[1 - match.winner]).toMatchObject({ turns: 1, ms: { median: 0 } });
  expect(headToHead).toEqual({ played: 1, playerWon: 1, reporterWon: 0 });
});

it('leaves the rounds that the two played as allies out of their score', async () => {
  const players = await server.battleInSides([0, 0, 1], [cheat, victim, await server.guest()]);
  await players[2].send({ type: 'resign' });
  const { headToHead } = await moderator.get(`admin/reports/${id}`);
  expect(headToHead).toEqual({ played: 1, playerWon: 1, reporterWon: 0 });
});

it('resolves with an action once, and tells the reporter only that it was handled', async () => {
  expect(await ownReport()).toMatchObject({ handled: false, isNews: false });
  await decide(moderator, 'resolve', { action: { type: 'hide' }, reason: 'Too lucky' });
  expect((await decide(admin, 'resolve', { action: { type: 'ban' } })).code).toBe('nothing-to-do');
  expect((await admin.get(`admin/players/${cheat.id}`)).player).toMatchObject({
    hidden: true,
    ban: null,
  });
  expect((await admin.get(`admin/reports/${id}`)).history).toMatchObject([
    { action: 'resolve' },
    { action: 'hide' },
  ]);
  expect(await ownReport()).toMatchObject({ handled: true, isNews: true });
  expect(JSON.stringify(await victim.get('me/export'))).not.toMatch(/Too lucky|resolved/);
  await victim.request('POST', 'me/reports/seen');
  expect([(await ownReport()).isNews, (await admin.get('admin/reports')).total]).toEqual([
    false,
    0,
  ]);
});

it('leaves voiding, and a report that was passed on, to admins', async () => {
  const voiding = { action: { type: 'void' } };
  expect((await decide(moderator, 'resolve', voiding)).code).toBe('not-allowed');
  await decide(moderator, 'escalate');
  expect([(await decide(moderator, 'dismiss')).code, (await ownReport()).handled]).toEqual([
    'not-allowed',
    false,
  ]);
  await decide(admin, 'resolve', voiding);
  expect(await admin.get(`admin/reports/${id}`)).toMatchObject({
    report: { status: 'resolved' },
    match: { voided: true },
  });
  expect(await server.faults()).toEqual([]);
});

it('lets no moderator dismiss a report about staff', async () => {
  await admin.act(`players/${cheat.id}/role`, { role: 'moderator' });
  expect((await decide(cheat, 'dismiss')).code).toBe('outranked');
  await decide(admin, 'dismiss');
  expect((await admin.get(`admin/reports?status=dismissed&player=${cheat.id}`)).total).toBe(1);
});
