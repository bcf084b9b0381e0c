import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useServer } from '../../../testing/test-server';

const server = useServer();
const open = async (path, accept = '*/*') => {
  const reply = await fetch(server.url + path, { headers: { accept, connection: 'close' } });
  return [path, reply.status, await reply.text()];
};

beforeEach(async () => {
  writeFileSync(join(server.folder, 'index.html'), 'The page');
  writeFileSync(join(server.folder, 'main.js'), 'The script');
  await server.running.stop();
  await server.start(0, { webFolder: server.folder, adminFolder: server.folder });
});

it('answers a page’s address with the page, whatever has stuck to it', async () => {
  for (const page of [
    '/join/CDFGHJ',
    '/room/BCDF',
    '/match/a1',
    '/replay/a1',
    '/reset',
    '/console/players/a1',
  ])
    for (const end of ['.', '.Then', ').', '...', '%', '%E0%A4%A', '%00', '/', '?fbclid=a.b'])
      expect(await open(page + end)).toEqual([page + end, 200, 'The page']);
});

it('gives a file that is there, and no page in place of a script that is not', async () => {
  expect(await open('/main.js')).toEqual(['/main.js', 200, 'The script']);
  expect(await open('/gone.js')).toEqual(['/gone.js', 404, 'Not found.']);
  expect(await open('/join.html', 'text/html')).toEqual(['/join.html', 200, 'The page']);
});

it('reads a room code with the full stop of its sentence', async () => {
  const { id, code } = await (await server.guest()).create({ preset: 'classic' });
  expect((await server.request('GET', `invitations/${code}.`)).body.id).toBe(id);
});
