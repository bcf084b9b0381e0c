import { useServer, until } from '../../../testing/test-server';

const server = useServer();
const ZOE = { name: 'Zoë', password: 'correct horse é' };
const post = (path, body, more = {}) => server.request('POST', path, { body, ...more });
const me = (options) => server.request('GET', 'me', options);

it('knows a guest by token or by cookie, and nobody else', async () => {
  const { status, body, headers } = await post('guests', { name: ' <b>x</b> ' });
  expect([status, body.player]).toEqual([
    201,
    { id: expect.any(String), name: '<b>x</b>', guest: true },
  ]);
  const cookie = headers.get('set-cookie');
  expect(cookie).toMatch(/HttpOnly; SameSite=Lax$/);

  expect((await me({ token: body.token })).body).toEqual({ player: body.player });
  expect((await me({ headers: { cookie: cookie.split(';')[0] } })).body).toEqual({
    player: body.player,
  });
  expect(await me({ token: 'made-up' })).toMatchObject({
    status: 401,
    body: { code: 'not-signed-in' },
  });
});

it('keeps a guest’s id and matches when they sign up', async () => {
  const guest = await server.guest();
  const { id } = await guest.create({ preset: 'classic', ai: ['officer'] });
  expect((await guest.request('POST', 'accounts', ZOE)).body.player).toEqual({
    id: guest.id,
    name: 'Zoë',
    guest: false,
  });

  const { token } = (await post('sessions', ZOE)).body;
  const { body } = await server.request('GET', 'me/matches', { token });
  expect(body.open).toMatchObject([{ id, phase: 'placement', ai: ['officer'] }]);
});

it('leaves no guest sign-in behind when a new account signs out', async () => {
  const guest = await server.guest();
  const { token } = (await guest.request('POST', 'accounts', ZOE)).body;
  await server.request('DELETE', 'sessions/current', { token });
  expect((await me({ token: guest.token })).status).toBe(401);
});

it('never overwrites the account of somebody who signs up while signed in', async () => {
  const first = (await post('accounts', ZOE)).body;
  const second = (await post('accounts', { ...ZOE, name: 'Anne' }, { token: first.token })).body;
  expect(second.player.id).not.toBe(first.player.id);
  expect((await post('sessions', ZOE)).body.player).toEqual(first.player);
});

it('gives a name to one account, whatever its form, even at the same instant', async () => {
  const replies = await Promise.all(
    ['Zoë', 'ZOË', 'Zoe\u0308'].map((name) => post('accounts', { ...ZOE, name })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
  expect(
    (await post('sessions', { name: ' zoë ', password: ZOE.password.normalize('NFD') })).status,
  ).toBe(201);
});

it.each([
  ['Straße', 'STRAẞE'],
  ['İpek', 'ipek'],
])('takes %s and %s for one name', async (name, other) => {
  await post('accounts', { ...ZOE, name });
  expect((await post('accounts', { ...ZOE, name: other })).status).toBe(409);
});

it('does not say which half of a sign-in was wrong', async () => {
  await post('accounts', ZOE);
  const wrongPassword = await post('sessions', { ...ZOE, password: 'nope' });
  expect(wrongPassword.status).toBe(401);
  expect((await post('sessions', { ...ZOE, name: 'Nobody' })).body).toEqual(wrongPassword.body);
});

it('stores passwords as argon2id, and no token or recovery code at all', async () => {
  const { token, recoveryCode } = (await post('accounts', ZOE)).body;
  const rows = JSON.stringify(await server.database.read.query('SELECT * FROM players, sessions'));
  expect(/\$argon2id\$v=19\$([^$]+)/.exec(rows)[1].split(',').sort()).toEqual([
    'm=19456',
    'p=1',
    't=2',
  ]);
  for (const secret of [ZOE.password, token, recoveryCode, recoveryCode.replaceAll('-', '')]) {
    expect(rows).not.toContain(secret);
  }
});

it('ends a sign-in, and closes its sockets, on signing out', async () => {
  const { token } = await server.guest();
  const socket = await server.connect({ auth: { token } });
  await server.request('DELETE', 'sessions/current', { token });
  await until(() => socket.disconnected);
  expect((await me({ token })).status).toBe(401);
  await expect(server.connect({ auth: { token } })).rejects.toMatchObject({
    data: { code: 'not-signed-in' },
  });
});

it('resets a password once with the recovery code, ending other sign-ins', async () => {
  const { token, recoveryCode } = (await post('accounts', ZOE)).body;
  const recovery = {
    name: 'zoë',
    recoveryCode: ` ${recoveryCode.toLowerCase()} `,
    password: 'a new password',
  };
  expect((await post('accounts/recover', recovery)).status).toBe(200);
  expect((await post('accounts/recover', { ...recovery, password: 'a thief’s own' })).status).toBe(
    401,
  );
  expect((await me({ token })).status).toBe(401);
  expect((await post('sessions', ZOE)).status).toBe(401);
  expect((await post('sessions', { ...ZOE, password: 'a new password' })).status).toBe(201);
});
