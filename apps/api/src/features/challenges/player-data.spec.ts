import { challenge, noticesOf, outcome, stateOf, take } from '../../../testing/challenges';
import { PASSWORD, useServer } from '../../../testing/test-server';

const server = useServer();
let anne, ben;
beforeEach(async () => {
  [anne, ben] = [await server.account('Anne'), await server.account('Ben')];
});

const NONE = { incoming: [], outgoing: [] };

it('ends the challenges from and to a player who is banned', async () => {
  const [sent, open] = [await challenge(anne, ben), await challenge(anne, null)];
  const received = await challenge(ben, anne);
  await (await server.staff('Admin')).act(`players/${anne.id}/ban`, { until: null });
  for (const id of [sent, open]) expect(await outcome(take(ben, id))).toBe('409 challenge-closed');
  expect([await stateOf(ben, received), await ben.get('me/challenges')]).toEqual(['lapsed', NONE]);
  expect([await noticesOf(ben), (await ben.get('lobby')).challenges]).toEqual([[], []]);
});

it.each([
  ['signs out', (guest) => guest.request('DELETE', 'sessions/current')],
  [
    'signs in without their matches',
    (guest) => guest.request('POST', 'sessions', { name: 'Ben', password: PASSWORD }),
  ],
  [
    'is signed out by staff',
    async (guest) => (await server.staff('Admin')).act(`players/${guest.id}/sign-out`),
  ],
])('withdraws the challenges of a guest who %s, and so can never come', async (_, leave) => {
  const guest = await server.guest();
  const ids = [await challenge(guest, anne), await challenge(guest, null)];
  await leave(guest);
  for (const id of ids) expect(await outcome(take(anne, id))).toBe('409 challenge-closed');
  expect(await noticesOf(anne)).toEqual([]);
});

it('leaves no challenge that names a player who is erased', async () => {
  await Promise.all([challenge(anne, ben), challenge(anne, null), challenge(ben, anne)]);
  await take(anne, await challenge(ben, null));
  expect((await anne.request('DELETE', 'me', { password: PASSWORD })).status).toBe(200);
  expect(await server.sql('SELECT id FROM challenges')).toEqual([]);
  expect(await server.sql("SELECT kind FROM tasks WHERE kind = 'challenge-expiry'")).toEqual([]);
  expect((await noticesOf(ben)).filter(([type]) => type === 'challenge')).toEqual([]);
  expect((await ben.get('lobby')).challenges).toEqual([]);
});

it('gives a guest’s challenges to their account, under its blocks, but for one to itself', async () => {
  const [guest, cleo] = [await server.guest(), await server.account('Cleo')];
  await cleo.request('PUT', `me/blocks/${anne.id}`);
  const [toAnne, toBen, toCleo] = [
    await challenge(guest, anne),
    await challenge(guest, ben),
    await challenge(guest, cleo),
  ];
  const taken = await challenge(ben, null);
  const { body } = await take(guest, taken);
  await guest.request('POST', 'sessions', { name: 'Anne', password: PASSWORD, bringMatches: true });

  expect(await Promise.all([toAnne, toBen, toCleo].map((id) => stateOf(anne, id)))).toEqual([
    'withdrawn',
    'standing',
    'standing',
  ]);
  expect([await noticesOf(anne), await noticesOf(cleo)]).toEqual([[], []]);
  expect((await take(anne, taken)).body).toEqual(body);
  await ben.watch((await take(ben, toBen)).body.id);
  expect(ben.match.captain(0)).toMatchObject({ playerId: anne.id, isGuest: false });
  expect(await server.faults()).toEqual([]);
});

it('puts them in the download, with no sign of a block', async () => {
  await ben.request('PUT', `me/blocks/${anne.id}`);
  const id = await challenge(anne, ben);
  expect((await anne.get('me/export')).account.challenges).toEqual([
    {
      id,
      senderId: anne.id,
      targetId: ben.id,
      takerId: null,
      terms: expect.objectContaining({ preset: 'classic', rated: false }),
      state: 'standing',
      createdAt: server.clock.now(),
      matchId: null,
    },
  ]);
});
