import { expectOneLine, runCommand } from '../../../testing/command';
import { PASSWORD, useServer } from '../../../testing/test-server';
import { useLog } from '../../../testing/log';
import { routesOf } from '../../../testing/routes';

const server = useServer();
useLog();
const roleOf = async (player) => (await player.get('me')).player.role;
const command = (...args) => runCommand(['admin', ...args, server.dataFlag]);

const FOR_ADMINS =
  /(class(\/\w+)?|players\/:id\/(role|erase|void|unvoid)|matches\/:id\/\w+|tournaments\/:id\/cancel|settings|health)$/;

it('opens each admin route to the roles that it is for, and to nobody else', async () => {
  const admin = await server.staff('Admin');
  const callers = {
    nobody: { token: undefined },
    guest: await server.guest(),
    player: await server.account('Player'),
    moderator: await server.staff('Moderator', 'moderator'),
    admin,
    bot: await admin.bot(),
  };
  const routes = routesOf(server.running.app).filter(({ path }) => path.startsWith('admin/'));
  expect(routes.length).toBeGreaterThan(20);
  for (const { method, path } of routes) {
    const letIn = [];
    for (const [name, { token }] of Object.entries(callers)) {
      const url = `${server.url}/api/${path.replace(':id', 'nothing')}`;
      const { status } = await fetch(url, {
        method,
        headers: token ? { authorization: `Bearer ${token}` } : {},
      });
      expect(status).toBeLessThan(500);
      if (![401, 403].includes(status)) letIn.push(name);
    }
    const staff = FOR_ADMINS.test(path) ? ['admin'] : ['moderator', 'admin'];
    expect([path, letIn]).toEqual([path, path === 'admin/setup' ? ['player', ...staff] : staff]);
  }
});

it('makes one admin by the set-up link, and prints no link after that', async () => {
  const [first, second] = [await server.account('First'), await server.account('Second')];
  const token = server.running.setupPath.split('#')[1];
  expect((await first.act('setup', { token: 'a guess' })).body.code).toBe('invalid-link');
  const replies = await Promise.all(
    [first, second].map((player) => player.act('setup', { token })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 400]);
  await server.restart();
  expect(server.running.setupPath).toBeNull();
});

it('honours no set-up link from an earlier run', async () => {
  const anne = await server.account('Anne');
  const tokenOfLink = () => server.running.setupPath.split('#')[1];
  const earlier = tokenOfLink();
  await server.restart();
  const token = tokenOfLink();
  expect((await anne.act('setup', { token: earlier })).body.code).toBe('invalid-link');
  expect((await anne.act('setup', { token })).status).toBe(200);
});

it('grants and revokes at the command line, beside a running server', async () => {
  const [zoe, ben] = [await server.account('Zoë'), await server.account('Ben')];
  await expectOneLine(command('grant', 'Nobody'), /No account is called "Nobody"/);
  expect(await command('grant', ' ZOË').exited).toBe(0);
  expect(await roleOf(zoe)).toBe('admin');
  await expectOneLine(command('revoke', 'Zoë'), /last admin/);
  await zoe.act(`players/${ben.id}/role`, { role: 'admin' });
  expect(await command('revoke', 'Zoë').exited).toBe(0);
  expect((await zoe.request('GET', 'admin/players')).status).toBe(403);
  expect((await ben.get('admin/audit')).rows[0]).toMatchObject({
    staff: null,
    after: { role: 'player' },
  });
});

it('lets nobody sanction an equal or higher role', async () => {
  const [admin, otherAdmin] = [await server.staff('Admin'), await server.staff('Other')];
  const [one, two] = [
    await server.staff('One', 'moderator'),
    await server.staff('Two', 'moderator'),
  ];
  const body = { name: 'Renamed', hidden: true, role: 'player' };
  for (const [by, against] of [
    [one, two],
    [one, one],
    [one, admin],
    [admin, otherAdmin],
  ]) {
    const verbs = ['rename', 'ban', 'sign-out', 'reset-link', 'hide'];
    for (const verb of by === admin ? [...verbs, 'role', 'erase', 'void'] : verbs)
      expect((await by.act(`players/${against.id}/${verb}`, body)).body.code).toBe('outranked');
  }
  expect((await admin.get('admin/audit')).total).toBe(0);
  expect((await admin.act(`players/${one.id}/ban`)).status).toBe(200);
  expect((await one.get('admin/players')).code).toBe('banned');
});

it('keeps the last admin, who can neither step down nor leave', async () => {
  const [admin, heir] = [await server.staff('Admin'), await server.account('Heir')];
  const stepDown = (player) => player.act(`players/${player.id}/role`, { role: 'player' });
  expect((await stepDown(admin)).body.code).toBe('last-admin');
  expect((await admin.request('DELETE', 'me', { password: PASSWORD })).body.code).toBe(
    'last-admin',
  );
  await admin.act(`players/${heir.id}/role`, { role: 'admin' });
  await Promise.all([admin, heir].map(stepDown));
  expect([await roleOf(admin), await roleOf(heir)].sort()).toEqual(['admin', undefined]);
});

it('keeps the audit trail append-only, searchable, and in step with its actions', async () => {
  const [admin, anne] = [await server.staff('Admin'), await server.account('Anne')];
  await admin.act(`players/${anne.id}/rename`, { name: 'Bonny', reason: 'Öffensive 100%' });
  await admin.act(`players/${anne.id}/hide`, { hidden: true });
  const found = async (query) =>
    (await admin.get(`admin/audit?${query}`)).rows.map(({ action }) => action);
  expect(await found('q=öFFENSIVE')).toEqual(['rename']);
  expect(await found('q=%25')).toEqual(['rename']);
  expect(await found('q=anne&order=asc')).toEqual(['rename', 'hide']);
  expect(await found('q=admin&action=hide&from=2027-01-15&to=2027-01-15')).toEqual(['hide']);
  expect(await found('to=2027-01-14')).toEqual([]);

  for (const statement of ["UPDATE audit_entries SET reason = ''", 'DELETE FROM audit_entries'])
    await expect(server.sql(statement)).rejects.toThrow('append-only');
  await server.sql('ALTER TABLE audit_entries RENAME TO aside');
  expect((await admin.act(`players/${anne.id}/ban`)).status).toBe(500);
  expect((await anne.request('GET', 'me')).status).toBe(200);
});
