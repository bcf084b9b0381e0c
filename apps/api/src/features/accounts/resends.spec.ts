import { PASSWORD, until, useServer } from '../../../testing/test-server';

const server = useServer();
const ANNE = { name: 'Anne', password: PASSWORD };
const NEW = 'quite another';
const post = async (path, body, token?) =>
  (await server.request('POST', path, { body, token })).body;
const get = async (path, token) => (await server.request('GET', path, { token })).body;
const recovers = async ({ recoveryCode }) =>
  'player' in
  (await post('accounts/recover', { name: 'Anne', recoveryCode, password: 'the very last' }));

const WAYS = {
  'a sign-up': async () => ['accounts', ANNE],
  'a guest’s sign-up': async () => ['accounts', ANNE, (await server.guest()).token],
  'a recovery': async () => {
    const { recoveryCode } = await post('accounts', ANNE);
    return ['accounts/recover', { name: 'Anne', recoveryCode, password: NEW }];
  },
  'a reset': async () => {
    const [admin, anne] = [await server.staff('Admin'), await server.account('Anne')];
    const { link } = (await admin.act(`players/${anne.id}/reset-link`)).body;
    return ['accounts/reset', { token: link.split('#')[1], password: NEW }];
  },
};

describe.each(Object.entries(WAYS))('%s', (_, prepare) => {
  it('succeeds again after its reply was lost, even to a crash, with one sign-in', async () => {
    const request = await prepare();
    const lost = await post(...request);
    await server.restart();
    await post(...request);
    const again = await post(...request);
    expect(again.player).toEqual(lost.player);
    expect((await get('me/sessions', again.token)).sessions).toHaveLength(1);
    expect([await recovers(lost), await recovers(again)]).toEqual([false, true]);
  });

  it('succeeds again when only the cookie arrived', async () => {
    const [path, body, token] = await prepare();
    const lost = await post(path, body, token);
    await get('me', lost.token);
    const again = await post(path, body, lost.token);
    expect([again.token, await recovers(again)]).toEqual([lost.token, true]);
  });

  it('has one reply when it comes twice at once', async () => {
    const request = await prepare();
    const [one, other] = await Promise.all([post(...request), post(...request)]);
    expect([other, await recovers(one)]).toEqual([one, true]);
  });

  it('is refused with another password, and once its reply is known to have arrived', async () => {
    const [path, body, token] = await prepare();
    const first = await post(path, body, token);
    const refused = {
      code: expect.stringMatching(/^(name-taken|wrong-credentials|invalid-link)$/),
    };
    expect(await post(path, { ...body, password: 'somebody else’s' }, token)).toMatchObject(
      refused,
    );
    await get('me', first.token);
    expect(await post(path, body)).toMatchObject(refused);
    expect(await recovers(first)).toBe(true);
  });
});

it('changes a password again, but not for a wrong old one', async () => {
  const { token } = await server.account('Anne');
  const change = (password, newPassword) => post('me/password', { password, newPassword }, token);
  for (let sent = 0; sent < 3; sent++) expect(await change(PASSWORD, NEW)).toEqual({});
  expect([await change('a guess', NEW), await change(PASSWORD, 'yet another')]).toMatchObject(
    Array(2).fill({ code: 'wrong-password' }),
  );
  expect((await post('sessions', { name: 'Anne', password: NEW })).player.name).toBe('Anne');
});

it('gives a recovery code that works to a request that comes twice at once', async () => {
  const { token } = await server.account('Anne');
  const renew = () => post('me/recovery-code', { password: PASSWORD }, token);
  const [one, other] = await Promise.all([renew(), renew()]);
  expect([other, await recovers(one)]).toEqual([one, true]);
});

it('gives the same token again, until it has been used', async () => {
  const { token } = await server.account('Anne');
  const make = () => post('me/tokens', { name: 'Bot' }, token);
  const lost = await make();
  await server.restart();
  expect([await make(), (await get('me/tokens', token)).tokens.length]).toEqual([lost, 1]);
  expect((await get('me', lost.token)).player.name).toBe('Anne');
  expect((await make()).token).not.toBe(lost.token);
});

it('makes the first admin again, and nobody else', async () => {
  const link = { token: `${server.running.setupPath.split('#')[1]}.` };
  const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
  const claim = ({ token }) => post('admin/setup', link, token);
  expect([await claim(anne), await claim(anne)]).toEqual([{}, {}]);
  await server.restart();
  expect([await claim(anne), (await claim(mary)).code]).toEqual([{}, 'invalid-link']);
  expect((await anne.get('admin/audit')).total).toBe(1);
});

it('files a report once', async () => {
  const [one, other] = [await server.guest(), await server.guest()];
  for (const requestId of ['a', 'a', 'b'])
    expect(
      await post('reports', { playerId: other.id, reason: 'name', requestId }, one.token),
    ).toEqual({});
  expect((await one.get('me/reports')).reports).toHaveLength(2);
});

it('keeps what was played as a guest between a lost sign-up and its resending', async () => {
  await post('accounts', ANNE);
  const [guest] = await server.battle({ preset: 'classic' });
  const { token } = await post('accounts', ANNE, guest.token);
  expect((await get('me/matches', token)).open).toMatchObject([{ id: guest.matchId }]);
});

it('clears a receipt away once it has lapsed, though its sign-in never comes back', async () => {
  await post('accounts', ANNE);
  const kept = () => server.sql('SELECT 1 FROM sessions WHERE receipt IS NOT NULL');
  expect(await kept()).toHaveLength(1);
  server.clock.advance(25 * 3600);
  await until(async () => (await kept()).length === 0);
});
