import { PASSWORD, useServer } from '../../../testing/test-server';
import { routesOf } from '../../../testing/routes';

const server = useServer();
const ask = async (method, path, { token }, meant, body?) =>
  (await server.request(method, path, { token, body, headers: { 'battleship-player': meant } }))
    .body;

it('refuses every route that acts as the caller, when it was meant for another player', async () => {
  const [admin, other] = [await server.staff('Admin'), await server.guest()];
  const routes = routesOf(server.running.app).filter(({ rule }) =>
    ['player', 'person', 'account', 'moderator', 'admin'].includes(rule),
  );
  expect(routes.length).toBeGreaterThan(40);
  const open = [
    { method: 'POST', path: 'guests' },
    { method: 'DELETE', path: 'sessions/current' },
  ];
  for (const { method, path } of [...routes, ...open])
    for (const meant of [other.id, 'nobody'])
      expect([path, (await ask(method, path, admin, meant)).code]).toEqual([path, 'other-player']);
  expect((await ask('PATCH', 'me', admin, admin.id, { name: 'Warden' })).player.name).toBe(
    'Warden',
  );
});

it('lets a stale tab sign in, unless that would take over or strand a guest', async () => {
  const [anne, guest] = [await server.account('Anne'), await server.guest()];
  const credentials = { name: 'Anne', password: PASSWORD };
  expect((await ask('POST', 'sessions', anne, 'nobody', credentials)).player.id).toBe(anne.id);
  expect((await ask('POST', 'sessions', {}, guest.id, credentials)).player.id).toBe(anne.id);
  for (const path of ['sessions', 'accounts', 'accounts/recover', 'accounts/reset'])
    expect((await ask('POST', path, guest, 'nobody', credentials)).code).toBe('other-player');
});

it('takes a banned player for nobody, so that they can sign out', async () => {
  const [admin, guest] = [await server.staff('Admin'), await server.guest()];
  await admin.act(`players/${guest.id}/ban`);
  expect(await ask('DELETE', 'sessions/current', guest, 'nobody')).toEqual({});
});

it('turns away a socket that was meant for another player', async () => {
  const [one, other] = [await server.guest(), await server.guest()];
  const connect = (playerId) => server.connect({ auth: { token: one.token, playerId } });
  await expect(connect(other.id)).rejects.toMatchObject({ data: { code: 'other-player' } });
  expect((await connect(one.id)).connected).toBe(true);
});
