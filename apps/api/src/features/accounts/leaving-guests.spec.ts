import { PASSWORD, useServer } from '../../../testing/test-server';

const server = useServer();
const ANNE = { name: 'Anne', password: PASSWORD };
let guest, rival, anne;

beforeEach(async () => {
  anne = (await server.request('POST', 'accounts', { body: ANNE })).body;
  [guest, rival] = await server.battle({ preset: 'classic' });
});

async function resetToken() {
  const admin = await server.staff('Admin');
  return (await admin.act(`players/${anne.player.id}/reset-link`)).body.link.split('#')[1];
}
const isOpenFor = async (token) =>
  (await server.request('GET', 'me/matches', { token })).body.open.length > 0;

it.each([
  ['signs in', () => guest.request('POST', 'sessions', { ...ANNE, bringMatches: false })],
  [
    'recovers a password',
    () => guest.request('POST', 'accounts/recover', { ...ANNE, recoveryCode: anne.recoveryCode }),
  ],
  [
    'resets a password',
    async () => guest.request('POST', 'accounts/reset', { ...ANNE, token: await resetToken() }),
  ],
  ['signs out', () => guest.request('DELETE', 'sessions/current')],
  [
    'is signed out by staff',
    async () => (await server.staff('Admin')).act(`players/${guest.id}/sign-out`),
  ],
  ['becomes a new guest', () => guest.request('POST', 'guests')],
])('resigns the duel of a guest who %s and leaves it behind', async (_, leave) => {
  expect((await leave()).status).toBeLessThan(300);
  expect(await isOpenFor(rival.token)).toBe(false);
});

it('resigns nothing for a wrong password', async () => {
  await guest.request('POST', 'sessions', { ...ANNE, password: 'a guess' });
  expect(await isOpenFor(guest.token)).toBe(true);
});

it('lets a guest bring the duel through a reset link', async () => {
  const reset = { ...ANNE, token: await resetToken(), bringMatches: true };
  const { token } = (await guest.request('POST', 'accounts/reset', reset)).body;
  expect(await isOpenFor(token)).toBe(true);
});

it('keeps the duel of an account that signs out', async () => {
  await guest.request('POST', 'accounts', { ...ANNE, name: 'Mary' });
  await guest.request('DELETE', 'sessions/current');
  expect(await isOpenFor(rival.token)).toBe(true);
});
