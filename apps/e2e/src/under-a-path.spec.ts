import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, PHONE, test } from './fixtures';
import { Game } from './game';
import { cutOff, visitOnce } from './installed-app';
import { deploy, exchangeShots, resign, scan } from './people';
import { Server } from './server';
import { becomeAdmin, signUp } from './set-up';

// The fixtures fail a test whose page asks for anything outside this.
test.use({ basePath: '/games/sea' });

const heading = ({ page }) => page.getByRole('heading', { level: 1 });
const link = ({ page }, name) => page.getByRole('link', { name, exact: true });

/** Where the page's links lead, other than under this address. */
const linksOutside = ({ page }, baseURL) =>
  page
    .locator('a[href]')
    .evaluateAll(
      (links, start) => links.map(({ href }) => href).filter((href) => !href.startsWith(start)),
      `${baseURL}/`,
    );

test.describe(() => {
  // Storing the app would only slow these down.
  test.use({ serviceWorkers: 'block' });

  test('a duel by invitation stays under the path, through a reload and its review', async ({
    game: host,
    page,
    another,
    baseURL,
  }) => {
    const friend = await another(PHONE);
    await page.goto('/');
    await host.wayToPlay('Play a friend');
    await host.button('Invite').click();
    const invitation = `${baseURL}/join/${await host.part('room-code').innerText()}`;
    await expect(page.getByLabel('Invitation link')).toHaveValue(invitation);
    await friend.page.goto(`${invitation}).`);
    await friend.button('Play as a guest').tap();
    await exchangeShots(await deploy(host, friend));
    await page.reload();
    await expect(host.square('enemy', 'A1')).toHaveAttribute('data-mark', /hit|miss/);
    await resign(friend);
    await link(host, 'Review').click();
    await expect(page.getByLabel('Heat map')).toBeEnabled();
    expect(await linksOutside(host, baseURL)).toEqual([]);
  });

  test('a party’s QR code, admin and the API’s page stay under the path', async ({
    game: host,
    page,
    server,
    baseURL,
  }) => {
    await becomeAdmin(host, server, 'Warden');
    await page.goto('/party');
    const code = await host.part('room-code').innerText();
    expect(await scan(host)).toBe(`${baseURL}/join/${code}`);

    for (const admin of ['admin', 'console']) {
      await page.goto(`/${admin}/players`);
      await link(host, 'Warden').click();
      await expect(heading(host)).toContainText('Warden');
      expect(page.url()).toContain(`${baseURL}/${admin}/players/`);
      expect(await linksOutside(host, baseURL)).toEqual([]);
      await page.goBack();
      await expect(heading(host)).toHaveText('Players');
    }
    await page.goto('/api/docs');
    await expect(page.getByText('Play as a guest')).toBeVisible();
  });
});

test('the app opens and plays offline under the path', async ({
  game,
  page,
  context,
  server,
  baseURL,
}) => {
  const asked = [];
  // The service worker's requests too.
  context.on('request', (each) => asked.push(each.url()));
  await visitOnce(game);
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await cutOff(context, server);
  await game.startBattle();
  await game.exchange('A1');
  await page.reload();
  await expect(game.square('enemy', 'A1')).toHaveAttribute('data-mark', /hit|miss/);
  expect(page.url()).toContain(`${baseURL}/local/`);
  expect(asked.filter((url) => !url.startsWith(`${baseURL}/`))).toEqual([]);
  expect(
    await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name)),
  ).toEqual(['/games/sea:battleship.matches']);
});

test('a server at the root of the same host keeps its own sign-in, settings and pages', async ({
  page,
  server,
}) => {
  const root = new Server();
  await root.start();
  const front = createServer((asked, answer) => {
    const { port } = asked.url.startsWith('/games/sea/') ? server : root;
    const { method, headers, url: path } = asked;
    const onward = request({ host: '127.0.0.1', port, method, headers, path }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    asked.pipe(onward).on('error', () => answer.destroy());
  }).on('upgrade', (_, socket) => socket.destroy());
  try {
    await once(front.listen(0, '127.0.0.1'), 'listening');
    const host = `http://localhost:${front.address().port}`;
    const [above, below] = [new Game(page), new Game(page, '/games/sea')];
    const theme = page.locator('html');

    await page.goto(host);
    await signUp(above, 'Above');
    await page.evaluate(() => localStorage.setItem('battleship.settings', '{"theme":"chart"}'));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto(`${host}/games/sea/play`);
    await expect(heading(below)).toHaveText('Play');
    await expect(page.locator('base')).toHaveAttribute('href', '/games/sea/');
    await expect(theme).toHaveAttribute('data-theme', 'night');
    expect((await below.ask('GET', 'me')).code).toBe('not-signed-in');
    await signUp(below, 'Below');

    await page.goto(host);
    await expect(theme).toHaveAttribute('data-theme', 'chart');
    expect((await above.ask('GET', 'me')).player.name).toBe('Above');
    expect((await below.ask('GET', 'me')).player.name).toBe('Below');
  } finally {
    front.close().closeAllConnections();
    await root.remove();
  }
});
