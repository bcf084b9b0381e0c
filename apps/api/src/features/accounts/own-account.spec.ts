import { PASSWORD, until, useServer } from '../../../testing/test-server';

const server = useServer({ rateLimits: true, trustProxy: 1 });
const signIn = (body, more = {}) =>
  server.request('POST', 'sessions', {
    body: { name: 'Anne', password: PASSWORD, ...body },
    ...more,
  });
const statusOf = async (token) => (await server.request('GET', 'me', { token })).status;

it('changes a name, freeing the old one and refusing one that is taken', async () => {
  const [anne, guest] = [await server.account('Anne'), await server.guest()];
  await server.account('Mary');
  expect((await anne.request('PATCH', 'me', { name: ' MARY ' })).body.code).toBe('name-taken');
  expect((await anne.request('PATCH', 'me', { name: 'O’Brien' })).body.player.name).toBe('O’Brien');
  expect([(await signIn({})).status, (await signIn({ name: 'o’brien' })).status]).toEqual([
    401, 201,
  ]);
  expect((await guest.request('PATCH', 'me', { name: 'Mary' })).body.player).toMatchObject({
    name: 'Mary',
    guest: true,
  });
});

it('refuses a slur or a common password at every door', async () => {
  const anne = await server.account('Anne');
  const replies = await Promise.all([
    anne.request('POST', 'guests', { name: 'r3tard' }),
    anne.request('POST', 'accounts', { name: 'r3tard', password: PASSWORD }),
    anne.request('PATCH', 'me', { name: 'r3tard' }),
    anne.request('POST', 'accounts', { name: 'Mary', password: 'Password1' }),
    anne.request('POST', 'me/password', { password: PASSWORD, newPassword: 'Password1' }),
    anne.request('POST', 'accounts/recover', {
      name: 'Anne',
      recoveryCode: 'A',
      password: 'Password1',
    }),
  ]);
  expect(replies.map(({ body }) => body.code)).toEqual([
    ...Array(3).fill('name-refused'),
    ...Array(3).fill('weak-password'),
  ]);
});

it('ends other sign-ins, but not this one or a token, when the password changes', async () => {
  const anne = await server.account('Anne');
  const [other, bot] = [(await signIn({})).body, await anne.bot()];
  const change = (password) =>
    anne.request('POST', 'me/password', { password, newPassword: 'quite another' });
  expect((await change('a guess')).body.code).toBe('wrong-password');
  expect((await change(PASSWORD)).status).toBe(200);
  expect(await Promise.all([anne, other, bot].map(({ token }) => statusOf(token)))).toEqual([
    200, 401, 200,
  ]);
  expect((await signIn({ password: 'quite another' })).status).toBe(201);
});

it('replaces a lost recovery code, for the password', async () => {
  const anne = await server.account('Anne');
  const renew = (password) => anne.request('POST', 'me/recovery-code', { password });
  expect((await renew('a guess')).status).toBe(403);
  const [lost, kept] = [(await renew(PASSWORD)).body, (await renew(PASSWORD)).body];
  const recover = (code) =>
    anne.request('POST', 'accounts/recover', { name: 'Anne', password: 'quite another', ...code });
  expect([(await recover(lost)).status, (await recover(kept)).status]).toEqual([401, 200]);
});

it('lists sign-ins by device, and ends only the caller’s own', async () => {
  const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
  const headers = {
    'user-agent': 'Mozilla/5.0 (Windows NT 10.0; rv:128.0) Gecko/20100101 Firefox/128.0',
  };
  server.clock.advance(1);
  const { token } = (await signIn({}, { headers })).body;
  const { sessions } = await anne.get('me/sessions');
  expect(sessions).toMatchObject([
    { name: 'Firefox on Windows', current: false },
    { name: 'A program', current: true },
  ]);
  expect((await mary.request('DELETE', `me/sessions/${sessions[0].id}`)).status).toBe(404);
  expect((await anne.request('DELETE', `me/sessions/${sessions[0].id}`)).status).toBe(200);
  expect(await statusOf(token)).toBe(401);
});

it('slows guessing from one address, and locks nobody out', async () => {
  await server.account('Anne');
  const stranger = { headers: { 'x-forwarded-for': '203.0.113.9' } };
  for (let guess = 0; guess < 5; guess++) await signIn({ password: 'a guess' }, stranger);
  const atOnce = [0, 1, 2, 3].map(() => signIn({}, stranger));
  expect((await Promise.race(atOnce)).status).toBe(429);
  expect((await signIn({})).status).toBe(201);
  server.clock.advance(0.5 + 1 + 2);
  expect((await Promise.all(atOnce)).map(({ status }) => status).sort()).toEqual([
    201, 201, 201, 429,
  ]);
});

it('makes the cookie Secure under https', async () => {
  const { headers } = await server.request('POST', 'guests', {
    headers: { 'x-forwarded-proto': 'https' },
  });
  expect(headers.get('set-cookie')).toMatch(/HttpOnly; Secure; SameSite=Lax$/);
});

it('hands over a player’s data, with no secret and no fleet but their own', async () => {
  const anne = await server.account('Anne');
  await server.battle({ preset: 'classic', ai: ['admiral'] }, [anne]);
  const { body, headers } = await anne.request('GET', 'me/export');
  expect(headers.get('content-disposition')).toContain('attachment');
  expect(body.account).toMatchObject({
    player: { name: 'Anne' },
    sessions: [{ name: 'A program' }],
  });
  expect(body.matches).toEqual([{ id: anne.matchId, seat: 0, events: anne.events }]);
  expect(JSON.stringify(body)).not.toMatch(/argon2|hash/i);
});

it('deletes an account, and leaves the rival a win against a former captain', async () => {
  const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
  await server.duel({ preset: 'classic', rated: true, rules: { clockSeconds: 45 } }, [anne, mary]);
  expect((await anne.request('DELETE', 'me', { password: 'a guess' })).status).toBe(403);
  expect((await anne.request('DELETE', 'me', { password: PASSWORD })).status).toBe(200);

  await until(() => anne.socket.disconnected);
  expect([await statusOf(anne.token), (await signIn({})).status]).toEqual([401, 401]);
  expect((await mary.request('GET', `players/${anne.id}`)).status).toBe(404);
  expect((await mary.get(`players/${mary.id}/matches`)).matches).toMatchObject([
    { result: 'won', captains: [{ player: { name: 'Former captain', former: true } }, {}] },
  ]);
  expect((await mary.get('leaderboards/rating')).rows).toMatchObject([
    { player: { name: 'Mary' } },
  ]);
  expect(JSON.stringify(await server.database.read.query('SELECT * FROM players'))).not.toMatch(
    /"anne"/i,
  );
  expect((await server.account('Anne')).id).not.toBe(anne.id);
});

describe('a guest who signs in', () => {
  async function guestWithMatches() {
    const [guest] = await server.battle({ preset: 'classic', ai: ['recruit'] }, 1);
    await guest.send({ type: 'resign' });
    await server.battle({ preset: 'classic', ai: ['recruit'] }, [guest]);
    return guest;
  }

  it('leaves their matches behind unless they ask', async () => {
    const [anne, guest] = [await server.account('Anne'), await guestWithMatches()];
    await signIn({}, { token: guest.token });
    expect(await anne.get('me/matches')).toEqual({
      open: [],
      hosted: [],
      stats: { played: 0, won: 0 },
    });
  });

  it('can bring them along, and play on', async () => {
    const [anne, guest] = [await server.account('Anne'), await guestWithMatches()];
    const { layout } = guest.match.captain(0).sector;
    await signIn({ bringMatches: true }, { token: guest.token });
    expect(await anne.get('me/matches')).toMatchObject({
      open: [{ id: guest.matchId }],
      stats: { played: 1 },
    });
    await anne.watch(guest.matchId);
    expect(anne.match.captain(0).sector.layout).toEqual(layout);
    expect((await anne.send(anne.aim())).ok).toBe(true);
    expect(await statusOf(guest.token)).toBe(401);
    expect((await anne.get(`players/${guest.id}`)).player.id).toBe(anne.id);
    expect((await anne.get('leaderboards/recruit')).rows).toMatchObject([{ played: 1, won: 0 }]);
  });

  it('gains nothing from matches against that same account', async () => {
    const [anne, guest] = [await server.account('Anne'), await server.guest()];
    await server.duel({ preset: 'classic' }, [anne, guest]);
    await guest.send({ type: 'resign' });
    await server.duel({ preset: 'classic' }, [anne, guest]);
    await signIn({ bringMatches: true }, { token: guest.token });
    expect(await anne.get('me/matches')).toEqual({
      open: [],
      hosted: [],
      stats: { played: 0, won: 0 },
    });
  });
});

describe('a rematch seats people as they are today', () => {
  const RATED = { preset: 'classic', rated: true, rules: { clockSeconds: 45 } };
  async function offeredByGuest() {
    const [mary, guest] = [await server.account('Mary'), await server.guest()];
    await server.duel(RATED, [mary, guest]);
    await guest.send({ type: 'resign' });
    await guest.send({ type: 'rematch' });
    return [mary, guest];
  }

  it('under the account that a guest has joined, rated, and with word of it', async () => {
    const [anne, [mary, guest]] = [await server.account('Anne'), await offeredByGuest()];
    await guest.request('POST', 'reports', { playerId: mary.id, reason: 'other' });
    await signIn({ bringMatches: true }, { token: guest.token });
    expect((await anne.watch(guest.matchId)).match.viewerFor(anne.id)).toBe(1);
    expect((await anne.get('me/export')).account.reports).toHaveLength(1);

    await anne.socket.emitWithAck('follow', {});
    await mary.send({ type: 'rematch' });
    const { matchId, yourTurn } = await anne.hears('news');
    const { match } = await anne.watch(matchId);
    expect([yourTurn, match.viewerFor(anne.id), match.isRated]).toEqual([true, 1, true]);
  });

  it('and not at all against somebody who has gone', async () => {
    const [mary, guest] = await offeredByGuest();
    await guest.request('DELETE', 'me');
    expect((await mary.send({ type: 'rematch' })).code).toBe('too-few-captains');
    expect((await mary.storedEvents()).at(-1).type).toBe('RematchOffered');
  });
});
