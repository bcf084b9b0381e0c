import { createHash } from 'node:crypto';
import { expect, test } from './fixtures';

test('files are precompressed and cached by hash, and the page is never stale', async ({
  request,
  server,
}) => {
  const get = (path, encoding = 'gzip') =>
    request.get(`http://127.0.0.1:${server.port}/${path}`, {
      headers: { 'accept-encoding': encoding },
    });
  const page = await get('match/anything');
  expect(page.headers()['cache-control']).toBe('no-cache');
  const [script] = /main-\w+\.js/.exec(await page.text());
  for (const encoding of ['br', 'gzip']) {
    expect((await get(script, encoding)).headers()).toMatchObject({
      'content-encoding': encoding,
      'cache-control': expect.stringContaining('immutable'),
    });
  }
  expect((await get('main-MISSING0.js')).status()).toBe(404);
});

test.describe('a closed server', () => {
  test.use({ serverFlags: ['--members-code=fair-winds-home'] });

  test('gives a stranger the service worker afresh, and every file as its list hashes it', async ({
    request,
    server,
  }) => {
    const get = (path) => request.get(server.url + path);
    for (const path of ['/ngsw.json', '/service-worker.js', '/ngsw-worker.js'])
      expect((await get(path)).headers()['cache-control'], path).toBe('no-cache');
    const { hashTable } = await (await get('/ngsw.json')).json();
    expect(Object.keys(hashTable)).toContain('/index.html');
    for (const [path, hash] of Object.entries(hashTable)) {
      const body = await (await get(path)).body();
      expect(createHash('sha1').update(body).digest('hex'), path).toBe(hash);
    }
  });
});

test('the browser finds the app installable', async ({ page, server }) => {
  await page.goto(`http://127.0.0.1:${server.port}`);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const drawn = await page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
      return `${width}x${height}`;
    }, src);
    expect(drawn).toBe(sizes);
  }
});

for (const [width, height] of [
  [390, 844],
  [1280, 720],
]) {
  test(`no board or control moves in play at ${width} x ${height}`, async ({ game, page }) => {
    const boxes = () =>
      Promise.all(
        ['enemy-board', 'own-board', 'status', 'fire'].map((name) => game.part(name).boundingBox()),
      );
    await page.setViewportSize({ width, height });
    await game.arriveWith({ pace: 'quick' });
    await game.startBattle('Salvo');
    const atFirst = await boxes();
    for (const row of ['C', 'F']) {
      await game.type([1, 3, 5, 7, 9].map((column) => row + column).join('\n'));
      expect(await boxes()).toEqual(atFirst);
      await game.nextTargets(`${row}1`);
      expect(await boxes()).toEqual(atFirst);
    }
    await expect(page.locator('.cdk-live-announcer-element')).not.toBeEmpty();
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  });
}
