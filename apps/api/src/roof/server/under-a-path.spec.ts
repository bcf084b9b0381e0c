import { createHash } from 'node:crypto';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HttpClient, SocketClient } from '@battleship/client';
import { unwrap } from '@battleship/engine/testing';
import { runCommand } from '../../../testing/command';
import { until, useServer } from '../../../testing/test-server';
import { publicUrl } from '../cli/public-url';
import { findServer } from '../terminal/find-server';

const PUBLIC = 'https://example.org/games/sea';
const server = useServer({ publicUrl: PUBLIC });
const origin = () => new URL(server.url).origin;
const get = (path) =>
  fetch(origin() + path, { redirect: 'manual', headers: { connection: 'close' } });

it('reads the address with or without its last slash, and refuses one that is more than a path', () => {
  for (const text of [PUBLIC, `${PUBLIC}/`, ' HTTPS://Example.org:443/games/sea/ '])
    expect(publicUrl(text)).toBe(PUBLIC);
  expect(publicUrl('https://example.org/')).toBe('https://example.org');
  for (const end of ['/a b', '/a//b', '/a;b', '/a"b', '/море'])
    expect(() => publicUrl(PUBLIC + end)).toThrow('Its path may have only');
  for (const text of [`${PUBLIC}?a=b`, `${PUBLIC}#top`, 'https://me:secret@example.org'])
    expect(() => publicUrl(text)).toThrow('It must have no');
  expect(() => publicUrl('/games/sea')).toThrow('It must be an address');
});

it('answers only its health outside the path, and adds the last slash', async () => {
  for (const path of ['/', '/api/me', '/console/', '/games/seal', '/socket.io/?EIO=4']) {
    const reply = await get(path);
    expect([path, reply.status]).toEqual([path, 404]);
    expect(await reply.text()).toContain(`The game is at ${PUBLIC}/`);
  }
  for (const path of ['/api/health', '/games/sea/api/health'])
    expect((await get(path)).status).toBe(200);
  expect((await get('/games/sea?lang=de')).headers.get('location')).toBe('/games/sea/?lang=de');
  expect((await server.request('GET', 'openapi.json')).body.servers).toEqual([
    { url: '/games/sea' },
  ]);
});

it('sends pages, their previews and the offline app’s list for the path', async () => {
  const list = {
    index: '/index.html',
    assetGroups: [{ name: 'app', urls: ['/index.html', '/main.js'] }],
    hashTable: { '/index.html': 'as built', '/main.js': 'unchanged' },
  };
  writeFileSync(join(server.folder, 'index.html'), '<head><base href="/"></head>');
  writeFileSync(join(server.folder, 'ngsw.json'), JSON.stringify(list));
  await server.running.stop();
  await server.start(0, { webFolder: server.folder });

  const page = await (await get('/games/sea/index.html')).text();
  expect(page).toContain('<base href="/games/sea/">');
  expect(await (await get('/games/sea/ngsw.json')).json()).toEqual({
    index: '/games/sea/index.html',
    assetGroups: [{ name: 'app', urls: ['/games/sea/index.html', '/games/sea/main.js'] }],
    hashTable: {
      '/games/sea/index.html': createHash('sha1').update(page).digest('hex'),
      '/games/sea/main.js': 'unchanged',
    },
  });
  const { code } = await (await server.guest()).create({ preset: 'classic' });
  expect(await (await get(`/games/sea/join/${code}`)).text()).toContain(
    `content="${PUBLIC}/api/invitations/${code}/picture?`,
  );
});

it('keeps its cookie to the path, and takes no other server’s', async () => {
  const { headers, body } = await server.request('POST', 'guests', {
    headers: { origin: 'https://example.org' },
  });
  const [own, ...attributes] = headers.get('set-cookie').split('; ');
  expect(own).toBe(`battleship_session.games.sea=${body.token}`);
  expect(attributes).toEqual(expect.arrayContaining(['Path=/games/sea/', 'Secure', 'HttpOnly']));
  const roots = `battleship_session=${(await server.guest()).token}`;
  const playerWith = async (cookie) =>
    (await server.request('GET', 'me', { headers: { cookie } })).body.player;
  expect(await playerWith(roots)).toBeUndefined();
  expect(await playerWith(`${roots}; ${own}`)).toMatchObject({ id: body.player.id });
});

it('gives links under the path', async () => {
  const [admin, player] = [await server.staff('Warden'), await server.account('Anne')];
  const reset = await admin.request('POST', `admin/players/${player.id}/reset-link`, {
    reason: 'Forgot it',
  });
  expect(reset.body.link).toMatch(`${PUBLIC}/reset#`);
});

it('is played on by the client, and by polling', async () => {
  const options = { url: `${server.url}/`, token: (await server.guest()).token };
  const http = new HttpClient(options);
  const { id } = unwrap(await http.createMatch({ preset: 'classic' }));
  expect(unwrap(await http.room(id)).origin).toBe(PUBLIC);
  const client = new SocketClient(options);
  server.toClose.push(client);
  let seen;
  client.watch(id).subscribe((result) => (seen = result));
  expect((await until(() => seen)).ok).toBe(true);
  const polling = { path: '/games/sea/socket.io', transports: ['polling'] };
  expect((await server.connect(polling, origin())).connected).toBe(true);
});

it('is found by the terminal from any of its pages, which keeps one sign-in for it', async () => {
  for (const page of ['', '/play', '/join/CDFGHJ'])
    expect(await findServer(server.url + page)).toBe(server.url);
  expect(await findServer(`${origin()}/games`)).toBeUndefined();

  const run = runCommand(['play', '--data', server.folder, '--server', `${server.url}/play/`]);
  run.child.stdin.end('1\nclassic\n\n\nA1\n');
  expect([await run.exited, run.output]).toEqual([0, expect.stringContaining('at A1')]);
  expect(readdirSync(join(server.folder, 'sign-ins'))).toContain(encodeURIComponent(server.url));
});
