import { PASSWORD, useServer } from '../../../../testing/test-server';

const server = useServer();

let admin;
beforeEach(async () => {
  admin = await server.staff('Admin');
});

const setCode = (membersCode) => admin.request('PATCH', 'admin/settings', { membersCode });
const signUp = (name, membersCode, token?) =>
  server.request('POST', 'accounts', { body: { name, password: PASSWORD, membersCode }, token });
const endOf = (socket) => new Promise((resolve) => socket.once('disconnect', resolve));

it('cuts off guests and strangers at once, and a guest plays on by signing up', async () => {
  const [anne, guest] = [await server.account('Anne'), await server.guest()];
  await server.battle({ preset: 'classic' }, [anne, guest]);
  const { matchId } = anne;
  const stranger = await server.connect();
  await stranger.emitWithAck('watch', { matchId, after: 0 });
  const ends = Promise.all([stranger, guest.socket].map(endOf));

  await setCode('Blue Peter');
  // After this reason a client tries again by itself, as after a restart.
  expect(await ends).toEqual(['transport close', 'transport close']);
  expect(guest.all('site')).toEqual([{}]);
  for (const token of [undefined, guest.token]) {
    await expect(server.connect({ auth: { token } })).rejects.toThrow('for members');
    for (const path of [`matches/${matchId}/events`, `matches/${matchId}/picture`])
      expect((await server.request('GET', path, { token })).status).toBe(401);
  }
  expect((await server.request('POST', 'guests')).status).toBe(401);
  expect((await server.request('GET', 'health')).body.membersOnly).toBe(true);
  expect(await anne.hears('site')).toEqual({});
  expect(await anne.socket.emitWithAck('follow', {})).toEqual({ ok: true });

  await signUp('Mary', 'bluepeter', guest.token);
  await guest.watch();
  const mover = guest.isToMove ? guest : anne;
  expect((await mover.send(mover.aim())).ok).toBe(true);
});

it('takes only the present code, and has guests again once it is opened', async () => {
  const guest = await server.guest();
  await setCode('Blue Peter');
  await setCode('Red Ensign');
  expect((await signUp('Anne', 'Blue Peter')).body.code).toBe('wrong-members-code');
  expect((await signUp('Anne', 'red-ensign')).status).toBe(201);
  await setCode(null);
  expect((await guest.connect()).socket.connected).toBe(true);
  expect((await signUp('Mary', undefined)).status).toBe(201);
});
