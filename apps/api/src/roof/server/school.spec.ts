import { PASSWORD, useServer } from '../../../testing/test-server';

const server = useServer({ rateLimits: true });
const PUPILS = 500;
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));
const post = (path, body, token?) => server.request('POST', path, { body, token });
const tally = (replies) =>
  replies.reduce((all, { status }) => ({ ...all, [status]: (all[status] ?? 0) + 1 }), {});

/** As so many browsers would, but with no more connections than a small machine allows a test. */
async function pupils(count, work) {
  const replies = [];
  let next = 0;
  await times(100, async () => {
    while (next < count) replies.push(...[await work(next++)].flat());
  });
  return tally(replies);
}

// The test's clock stands still, so all of each test falls within one minute.
it('lets a school sign up and sign in', async () => {
  const pupil = (n) => ({ name: `Pupil ${n}`, password: PASSWORD });
  expect(await pupils(150, (n) => post('accounts', pupil(n)))).toEqual({ 201: 150 });
  expect(await pupils(150, (n) => post('sessions', pupil(n)))).toEqual({ 201: 150 });
}, 120_000);

it('lets a school join as guests, with all that their browsers ask', async () => {
  const teacher = await server.guest();
  const rooms = await times(PUPILS / 5, () => teacher.create({ preset: 'party' }));
  const statuses = await pupils(PUPILS, async (n) => {
    const { id, code } = rooms[n % rooms.length];
    const before = [
      await server.request('GET', `invitations/${code}`),
      await server.request('GET', 'me'),
      await server.request('GET', 'me'),
      await post('guests', { name: `Pupil ${n}` }),
    ];
    const { token } = before.at(-1).body;
    const after = [await post('matches/join', { code }, token)];
    for (const path of ['me', 'me', 'me/matches', `matches/${id}/room`])
      after.push(await server.request('GET', path, { token }));
    return [...before, ...after];
  });
  expect(statuses).toEqual({ 200: 6 * PUPILS, 201: PUPILS, 401: 2 * PUPILS });
}, 120_000);

it('limits each player there by themselves', async () => {
  const [one, other] = [await server.guest(), await server.guest()];
  expect(await pupils(11, () => one.request('GET', 'me/export'))).toEqual({ 200: 10, 429: 1 });
  expect(await pupils(601, () => one.request('GET', 'me'))).toEqual({ 200: 600, 429: 1 });
  expect((await other.request('GET', 'me/export')).status).toBe(200);
  server.clock.advance(60);
  expect((await one.request('GET', 'me/export')).status).toBe(200);
});

const GUESSES = {
  password: async () => {
    await server.account('Anne');
    const guess = (name) => post('sessions', { name, password: PASSWORD });
    return [60, (n) => guess(`Nobody ${n}`), () => guess('Anne')];
  },
  'recovery code': async () => {
    const anne = { name: 'Anne', password: PASSWORD };
    const { recoveryCode } = (await post('accounts', anne)).body;
    const guess = (code) => post('accounts/recover', { ...anne, recoveryCode: code });
    return [60, (n) => guess(`A${n}`), () => guess(recoveryCode)];
  },
  'reset link': async () => {
    const [admin, anne] = [await server.staff('Admin'), await server.account('Anne')];
    const { link } = (await admin.act(`players/${anne.id}/reset-link`)).body;
    const guess = (token) => post('accounts/reset', { token, password: PASSWORD });
    return [60, (n) => guess(`A${n}`), () => guess(link.split('#')[1])];
  },
  'members’ code': async () => {
    await server.running.stop();
    await server.start(0, { membersCode: 'Blue Peter' });
    const guess = (membersCode) =>
      post('accounts', { name: 'Anne', password: PASSWORD, membersCode });
    return [60, (n) => guess(`A${n}`), () => guess('Blue Peter')];
  },
  'room code, by ever new guests': async () => {
    const { code } = await (await server.guest()).create({ preset: 'party' });
    const guess = async (text, n) =>
      post(
        n % 2 ? 'parties/wait' : 'matches/join',
        { code: text, name: 'Anne' },
        (await server.guest()).token,
      );
    return [120, (n) => guess(`A${n}`, n), () => guess(code, 0)];
  },
  'room code': async () => {
    const { code } = await (await server.guest()).create({ preset: 'party' });
    const guess = (text) => server.request('GET', `invitations/${text}`);
    return [120, (n) => guess(`A${n}`), () => guess(code)];
  },
};

it.each(Object.entries(GUESSES))(
  'checks only so many wrong guesses at a %s in a minute',
  async (_, prepare) => {
    const [limit, wrong, right] = await prepare();
    expect((await pupils(limit + 20, wrong))[429]).toBe(20);
    expect((await right()).status).toBe(429);
    server.clock.advance(60);
    expect((await right()).status).toBeLessThan(300);
  },
);
