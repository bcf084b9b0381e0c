import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useServer } from '../../../testing/test-server';

const server = useServer();
const WEB = join(__dirname, '../../../../web');
const AWKWARD = `</title><b>"$&" Club`;
const ESCAPED = '&#60;/title&#62;&#60;b&#62;&#34;$&#38;&#34; Club';

async function startWith(fixed) {
  copyFileSync(join(WEB, 'src/index.html'), join(server.folder, 'index.html'));
  copyFileSync(
    join(WEB, 'public/manifest.webmanifest'),
    join(server.folder, 'manifest.webmanifest'),
  );
  await server.running.stop();
  await server.start(0, { webFolder: server.folder, adminFolder: server.folder, fixed });
}

const get = (path) => fetch(server.url + path, { headers: { connection: 'close' } });
const textAt = async (path) => (await get(path)).text();

it('names the site in its pages, as text, and colours them', async () => {
  await startWith({ name: AWKWARD, accent: '#4fd1c5', membersCode: 'blue peter' });
  for (const path of ['/', '/about', '/console/players']) {
    const html = await textAt(path);
    expect(html).toContain(`<title>${ESCAPED}</title>`);
    expect(html).toContain(`<style id="site-look" data-name="${ESCAPED}">`);
    expect(html).toContain('--accent:#4fd1c5');
    expect(html).not.toContain('<b>');
  }
  const home = await textAt('/');
  for (const tag of ['site_name', 'title'])
    expect(home).toContain(`<meta property="og:${tag}" content="${ESCAPED}"/>`);
});

it('names the installed app, and leaves the page that the service worker hashes as it was built', async () => {
  await startWith({ name: AWKWARD, accent: '#4fd1c5' });
  const built = JSON.parse(readFileSync(join(server.folder, 'manifest.webmanifest'), 'utf8'));
  const reply = await get('/manifest.webmanifest');
  expect(reply.headers.get('content-type')).toContain('application/manifest+json');
  expect(reply.headers.get('cache-control')).toBe('no-cache');
  expect(await reply.json()).toEqual({ ...built, name: AWKWARD, short_name: AWKWARD });
  expect(await textAt('/index.html')).toBe(readFileSync(join(WEB, 'src/index.html'), 'utf8'));
});

it('gives a named site’s picture another address, tag and drawing, unless no font has the name', async () => {
  const look = async (name) => {
    await startWith({ name });
    const [address] = /\/api\/picture\?[^"]+/.exec(await textAt('/'));
    const reply = await get('/api/picture');
    const png = Buffer.from(await reply.arrayBuffer()).toString('base64');
    expect(reply.status).toBe(200);
    return { address, tag: reply.headers.get('etag'), png };
  };
  const [plain, named, unwritable] = [await look(null), await look(AWKWARD), await look('海戦部')];
  for (const part of ['address', 'tag', 'png']) expect(named[part]).not.toBe(plain[part]);
  expect(unwritable.png).toBe(plain.png);
});

it('is Battleship in brass until the host says otherwise', async () => {
  await startWith({});
  const html = await textAt('/');
  expect(html).toContain('<title>Battleship</title>');
  expect(html).toContain('<style id="site-look"></style>');
  expect(await (await get('/manifest.webmanifest')).json()).toMatchObject({ name: 'Battleship' });
  expect((await server.request('GET', 'site')).body).toMatchObject({ accentStyle: null });
});
