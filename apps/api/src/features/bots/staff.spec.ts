import { TestPlayer } from '../../../testing/test-player';
import { until, useServer } from '../../../testing/test-server';

const server = useServer();
const HOUR_MS = 3_600_000;
const codeOf = async (request) => (await request).body.code;
const refusalTo = (player) => codeOf(player.request('GET', 'me'));
const ban = (staff, { id }, hours) =>
  staff.act(`players/${id}/ban`, { until: server.clock.now() + hours * HOUR_MS });

describe('bans', () => {
  let [admin, anne, bot] = [];
  beforeEach(async () => {
    [admin, anne] = [await server.staff('Admin'), await server.account('Anne')];
    bot = await server.bot(anne, 'Kraken');
  });

  it('stop an owner’s bots for as long as the owner', async () => {
    const mary = await server.account('Mary');
    await server.duel({ preset: 'classic' }, [mary, bot]);
    await ban(admin, anne, 1);
    expect(await bot.hears('dismissed')).toMatchObject({ code: 'banned' });
    await until(() => bot.socket.disconnected);
    expect((await mary.sees('MatchFinished')).winner).toBe(0);
    expect(await refusalTo(bot)).toBe('banned');
    expect((await admin.get(`admin/players/${bot.id}`)).mayNot).toEqual(['role', 'unban']);
    expect(await codeOf(admin.act(`players/${bot.id}/unban`))).toBe('nothing-to-do');
    server.clock.advance(3601);
    expect(await refusalTo(bot)).toBeUndefined();
  });

  it.each(['before', 'after'])('keep a bot’s own, given %s its owner’s', async (order) => {
    const other = await server.bot(anne, 'Squid');
    if (order === 'before') await ban(admin, bot, 1);
    await ban(admin, anne, 100);
    if (order === 'after') await ban(admin, bot, 1);
    await admin.act(`players/${anne.id}/unban`);
    expect([await refusalTo(bot), await refusalTo(other)]).toEqual(['banned', undefined]);
    server.clock.advance(3601);
    expect(await refusalTo(bot)).toBeUndefined();
  });

  it('of a bot are not got round by a new token, name or account', async () => {
    await ban(admin, bot, 1);
    const path = `me/bots/${bot.id}`;
    const { token } = (await anne.request('POST', `${path}/token`)).body;
    const renewed = new TestPlayer(server, bot.id, token);
    expect(await refusalTo(renewed)).toBe('banned');
    for (const [method, route] of [
      ['PATCH', path],
      ['DELETE', path],
      ['POST', 'me/bots'],
    ])
      expect(await codeOf(anne.request(method, route, { name: 'Squid' }))).toBe('bot-banned');
    expect((await anne.get('me/bots')).bots[0].ban).toMatchObject({ reason: 'For the test' });
    await admin.act(`players/${bot.id}/unban`);
    expect(await refusalTo(renewed)).toBeUndefined();
    expect((await anne.request('DELETE', path)).status).toBe(200);
  });
});

it('shows staff whose a bot is, and gives it no password or role', async () => {
  const [admin, anne] = [await server.staff('Admin'), await server.account('Anne')];
  const bot = await server.bot(anne, 'Kraken');
  expect(await admin.get(`admin/players/${bot.id}`)).toMatchObject({
    player: { bot: true },
    owner: { id: anne.id, name: 'Anne' },
  });
  expect((await admin.get(`admin/players/${anne.id}`)).bots).toMatchObject([{ id: bot.id }]);
  const shown = async (show) =>
    (await admin.get(`admin/players?show=${show}&sort=name`)).rows.map(({ name }) => name);
  expect([await shown('bots'), await shown('accounts'), await shown('guests')]).toEqual([
    ['Kraken'],
    ['Admin', 'Anne'],
    [],
  ]);
  expect(await codeOf(admin.act(`players/${bot.id}/reset-link`))).toBe('nothing-to-do');
  expect(await codeOf(admin.act(`players/${bot.id}/role`, { role: 'admin' }))).toBe('invalid-role');
  await admin.act(`players/${anne.id}/sign-out`);
  expect(await refusalTo(bot)).toBe('not-signed-in');
});

describe('staff who own a bot', () => {
  let [owner, other, mary, bot] = [];
  beforeEach(async () => {
    [owner, other] = [await server.staff('Owner'), await server.staff('Other')];
    [mary, bot] = [await server.account('Mary'), await server.bot(owner, 'Kraken')];
    await server.duel({ preset: 'classic' }, [mary, bot]);
  });

  it('do nothing to it, and read no note about it', async () => {
    await other.request('POST', `admin/players/${bot.id}/notes`, { text: 'Mary complains' });
    expect((await owner.get(`admin/players/${bot.id}`)).notes).toEqual([]);
    for (const action of ['ban', 'unban', 'hide', 'rename', 'void', 'unvoid', 'erase']) {
      const request = owner.act(`players/${bot.id}/${action}`, { hidden: false, name: 'Squid' });
      expect([action, await codeOf(request)]).toEqual([action, 'own-bot']);
    }
  });

  it('neither look into its match nor rule on it', async () => {
    const path = `matches/${bot.matchId}`;
    expect(await codeOf(owner.request('GET', `admin/${path}?as=all`))).toBe('own-match');
    expect(await codeOf(owner.act(`${path}/end`))).toBe('own-match');
    expect(await codeOf(owner.act(`players/${mary.id}/reset-link`))).toBe('own-match');
    await bot.send({ type: 'resign' });
    await owner.request('DELETE', `me/bots/${bot.id}`);
    expect(await codeOf(owner.act(`${path}/void`))).toBe('own-match');
    expect((await owner.act(`players/${mary.id}/void`)).body).toEqual({
      matches: 0,
      leftToOthers: 1,
    });
    expect((await other.act(`${path}/void`)).status).toBe(200);
  });

  it('win it nothing by banning its rival', async () => {
    await ban(owner, mary, 1);
    await bot.sees('MatchFinished');
    expect(bot.match.outcome.counts).toBe(false);
  });

  it('never see a report about it', async () => {
    await mary.request('POST', 'reports', { playerId: bot.id, reason: 'cheating', note: '' });
    const [{ id }] = (await other.get('admin/reports')).rows;
    expect((await owner.get('admin/reports')).rows).toEqual([]);
    expect(await codeOf(owner.request('GET', `admin/reports/${id}`))).toBe('own-report');
    expect(await codeOf(owner.act(`reports/${id}/dismiss`))).toBe('own-report');
    await other.act(`reports/${id}/dismiss`);
    expect((await owner.get('admin/audit')).rows).toEqual([]);
  });
});
