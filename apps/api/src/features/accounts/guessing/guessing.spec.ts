import { HttpClient } from '@battleship/client';
import { PASSWORD, useServer } from '../../../../testing/test-server';

const server = useServer({ rateLimits: true, trustProxy: 1 });
const WRONG = 'a guess';

let addresses = 0;
/** From an address that has not been seen before, as the proxy tells it. */
const signIn = (name, password, headers = {}, at = server) =>
  at.request('POST', 'sessions', {
    body: { name, password },
    headers: { 'x-forwarded-for': `192.0.2.${++addresses % 250}`, ...headers },
  });
const statusOf = async (...request) => (await signIn(...request)).status;
const checkedOf = async (count, guess) =>
  (await Promise.all(Array.from({ length: count }, guess))).filter((status) => status === 401)
    .length;
/** The first address's guess, and twenty more. */
const useUpGuesses = (name) => checkedOf(25, () => statusOf(name, WRONG));
const deviceCookieIn = ({ headers }) =>
  headers.getSetCookie().find((cookie) => cookie.startsWith('battleship_device='));

it.each(['Anne', 'Nobody'])(
  'checks only so many guesses at %s from many addresses',
  async (name) => {
    await server.account('Anne');
    expect(await useUpGuesses(name)).toBe(21);
    await server.restart();
    const other = server.databaseUrl ? await server.twin() : server;
    expect(await signIn(name.toUpperCase(), PASSWORD, {}, other)).toMatchObject({
      status: 429,
      body: { message: expect.stringContaining('for this name') },
    });
    expect(await statusOf('Another', WRONG)).toBe(401);
    server.clock.advance(60);
    expect(await useUpGuesses(name)).toBe(2);
  },
);

it('shuts nobody out for the guesses of one address', async () => {
  await server.account('Anne');
  for (let guess = 0; guess < 25; guess++) {
    server.clock.advance(guess < 5 ? 0 : 1);
    const from = { 'x-forwarded-for': '203.0.113.9' };
    expect(await server.asTimePasses(statusOf('Anne', WRONG, from))).toBe(401);
  }
  expect(await server.sql('SELECT * FROM guessed_names')).toEqual([]);
  expect(await statusOf('Anne', PASSWORD)).toBe(201);
});

it('lets in each account that has used a shared browser, and no other, after signing out', async () => {
  for (const name of ['Anne', 'Ben', 'Cleo']) await server.account(name);
  const set = deviceCookieIn(await signIn('Anne', PASSWORD));
  expect(set).toMatch(/Max-Age=34560000;.*HttpOnly; SameSite=Lax$/);
  const browser = { cookie: set.split(';')[0] };
  const ben = await signIn('Ben', PASSWORD, browser);
  expect(deviceCookieIn(ben)).toContain(browser.cookie);
  const out = await server.request('DELETE', 'sessions/current', {
    token: ben.body.token,
    headers: browser,
  });
  expect(deviceCookieIn(out)).toBeUndefined();

  const statuses = [];
  for (const name of ['Anne', 'Ben', 'Cleo']) {
    await useUpGuesses(name);
    statuses.push(await statusOf(name, PASSWORD, browser));
  }
  expect(statuses).toEqual([201, 201, 429]);
});

it('knows a program by its own secret, until that has guessed wrong ten times in a row', async () => {
  const device = 'kept-by-the-program';
  const client = new HttpClient({ url: server.url, device });
  const anne = { name: 'Anne', password: PASSWORD };
  await client.signUp(anne);
  await useUpGuesses('Anne');
  const guess = () => statusOf('Anne', WRONG, { 'battleship-device': device });
  expect(await checkedOf(9, guess)).toBe(9);
  expect(await client.signIn(anne)).toMatchObject({ ok: true });
  expect(await checkedOf(12, guess)).toBe(10);
  expect(await client.signIn(anne)).toMatchObject({ code: 'too-many-requests' });
});

it('comes to know a browser that was signed in already', async () => {
  const { token } = await server.account('Anne');
  server.clock.advance(60 * 60);
  const back = await server.request('GET', 'me', {
    headers: { cookie: `battleship_session=${token}` },
  });
  await useUpGuesses('Anne');
  expect(await statusOf('Anne', PASSWORD, { cookie: deviceCookieIn(back).split(';')[0] })).toBe(
    201,
  );
});

it('lets the owner in on a new device by the recovery code', async () => {
  const anne = { name: 'Anne', password: PASSWORD };
  const { recoveryCode } = (await server.request('POST', 'accounts', { body: anne })).body;
  await useUpGuesses('Anne');
  const recovered = await server.request('POST', 'accounts/recover', {
    body: { ...anne, recoveryCode },
  });
  expect(
    await statusOf('Anne', PASSWORD, { cookie: deviceCookieIn(recovered).split(';')[0] }),
  ).toBe(201);
});
