import { PASSWORD, useServer } from '../../../testing/test-server';

const server = useServer();
const ANCHOR = { pattern: 'anchor', field: 'orange', charge: 'black' };
const WAVES = { pattern: 'waves', field: 'blue', charge: 'white' };

const flagOf = async (player) => (await player.get('me')).player.flag;
const signIn = async (guest, name) =>
  (await guest.request('POST', 'sessions', { name, password: PASSWORD, bringMatches: true })).body;

it('shows a chosen flag to its player, their rivals and strangers, and after a restart', async () => {
  const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
  await server.battle({ preset: 'classic' }, [anne, mary]);
  expect(await flagOf(anne)).toBeUndefined();
  for (const flag of [WAVES, ANCHOR, ANCHOR])
    expect((await anne.request('PUT', 'me/flag', flag)).body.player).toMatchObject({ flag });
  await server.restart();

  const { captains } = await mary.get(`matches/${anne.matchId}/room`);
  expect(captains.map(({ player }) => player.flag)).toEqual([ANCHOR, undefined]);
  expect((await server.request('GET', `players/${anne.id}`)).body.player.flag).toEqual(ANCHOR);
  expect((await anne.get('me/export')).account.player.flag).toEqual(ANCHOR);
  expect((await anne.request('PATCH', 'me', { name: 'Bonny' })).body.player.flag).toEqual(ANCHOR);
});

it('refuses a flag that cannot be drawn, and keeps the old one', async () => {
  const anne = await server.guest();
  await anne.request('PUT', 'me/flag', ANCHOR);
  const plain = await anne.request('PUT', 'me/flag', { ...WAVES, charge: 'blue' });
  expect(plain.body.message).toBe('A flag needs two different colours.');
  for (const wrong of [{ pattern: 'skull' }, { field: '#f00' }, { charge: undefined }])
    expect((await anne.request('PUT', 'me/flag', { ...WAVES, ...wrong })).status).toBe(400);
  expect(await flagOf(anne)).toEqual(ANCHOR);
});

it('keeps a guest’s flag when they sign up, or sign in to an account that has none', async () => {
  const guests = [await server.guest(), await server.guest(), await server.guest()];
  for (const guest of guests) await guest.request('PUT', 'me/flag', ANCHOR);
  const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
  await mary.request('PUT', 'me/flag', WAVES);

  const signedUp = await guests[0].request('POST', 'accounts', {
    name: 'Grace',
    password: PASSWORD,
  });
  expect(signedUp.body.player.flag).toEqual(ANCHOR);
  expect((await signIn(guests[1], 'Anne')).player.flag).toEqual(ANCHOR);
  expect((await signIn(guests[2], 'Mary')).player.flag).toEqual(WAVES);
  expect([await flagOf(anne), await flagOf(mary)]).toEqual([ANCHOR, WAVES]);
});

it('forgets the flag of a player who has left for good, and lets no bot change it', async () => {
  const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
  await server.battle({ preset: 'classic' }, [anne, mary]);
  await anne.request('PUT', 'me/flag', ANCHOR);
  expect((await (await anne.bot()).request('PUT', 'me/flag', WAVES)).status).toBe(403);
  await anne.request('DELETE', 'me', { password: PASSWORD });
  const [{ player }] = (await mary.get(`matches/${anne.matchId}/room`)).captains;
  expect([player.former, player.flag]).toEqual([true, undefined]);
});
