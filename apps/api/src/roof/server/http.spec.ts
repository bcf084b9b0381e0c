import { useServer } from '../../../testing/test-server';

const server = useServer({ rateLimits: true });

it('refuses bad input with its cause, and stores nothing', async () => {
  const guest = await server.guest();
  const crowded = {
    size: 8,
    contact: 'forbidden',
    fleet: Array(12).fill({ name: 'Hulk', length: 5 }),
  };
  for (const [method, path, body, status, code, cause] of [
    ['POST', 'guests', '{"name":', 400, 'invalid-input', /JSON/],
    ['POST', 'guests', { name: 'x'.repeat(20_000) }, 413, 'too-large', /16 KB/],
    ['POST', 'guests', { name: '\u001b[2Jhello' }, 400, 'invalid-input', /control/],
    ['POST', 'accounts', { name: 'Anne', password: 'short' }, 400, 'invalid-input', /password/],
    ['POST', 'matches', { preset: 'classic', rules: crowded }, 400, 'too-crowded', /cannot fit/],
    ['POST', 'matches/join', { code: 'ZZZZ' }, 404, 'no-such-code', /code/],
    ['GET', 'matches/nothing/events', undefined, 404, 'no-such-match', /match/],
    ['GET', 'matches/%E0%A4%A/events', undefined, 400, 'invalid-input', /address/],
    ['GET', 'nowhere', undefined, 404, 'not-found', /address/],
  ]) {
    const reply = await guest.request(method, path, body);
    expect(reply).toMatchObject({ status, body: { code, message: expect.stringMatching(cause) } });
  }
  const { read } = server.database;
  expect([await read.count('events'), await read.count('players')]).toEqual([0, 1]);
});

it('refuses requests and sockets from another site’s page', async () => {
  const headers = { origin: 'https://elsewhere.example' };
  expect((await server.request('POST', 'guests', { headers })).status).toBe(403);
  expect((await server.request('POST', 'guests', { headers: { origin: server.url } })).status).toBe(
    201,
  );
  await expect(server.connect({ extraHeaders: headers })).rejects.toMatchObject({
    data: { code: 'foreign-origin' },
  });
});

it('limits guesses at room codes', async () => {
  const guest = await server.guest();
  const statuses = [];
  for (let guess = 0; guess <= 120; guess++) statuses.push((await guest.join('ZZZZ')).status);
  expect(statuses).toEqual([...Array(120).fill(404), 429]);
});

it('describes its routes', async () => {
  const { paths } = (await server.request('GET', 'openapi.json')).body;
  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining(['/api/health', '/api/matches/{id}/events']),
  );
  expect(
    paths['/api/matches'].post.requestBody.content['application/json'].schema.required,
  ).toEqual(['preset']);
});
