import { expect, test } from './fixtures';
import { Game } from './game';
import { followCacheFilling } from './on-device';
import { becomeAdmin } from './set-up';

const boards = async (game) => [await game.boardOf('own'), await game.boardOf('enemy')];

test('a reload, a second tab and Resume all return to the same board', async ({
  game,
  page,
  context,
}) => {
  await game.startBattle();
  await game.exchange('A1');
  await game.exchange('D4');
  const before = await boards(game);

  await page.reload();
  await expect.poll(() => boards(game)).toEqual(before);

  const tab = new Game(await context.newPage());
  await tab.page.goto('/');
  await tab.part('resume').click();
  await expect.poll(() => boards(tab)).toEqual(before);
  await tab.exchange('G7');
  await expect(game.square('enemy', 'G7')).not.toHaveAttribute('data-mark', 'open');
});

test('a question is withdrawn when another tab moves the match on', async ({
  game,
  page,
  context,
}) => {
  await game.play();
  await game.button('End game').click();
  await expect(page.getByRole('dialog')).toContainText('it will not count');
  const tab = new Game(await context.newPage());
  await tab.page.goto(page.url());
  await tab.button('Random').click();
  await tab.ready();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(game.part('turn')).toHaveText('Your turn');
});

test('the page carries on by itself when the server is killed and started again', async ({
  game,
  server,
}) => {
  await game.startBattle();
  await game.exchange('A1');
  const before = await boards(game);

  await server.kill();
  await expect(game.part('connection')).toContainText('Connection lost');
  await server.start();
  await expect(game.part('connection')).toBeEmpty();
  expect(await boards(game)).toEqual(before);

  await server.kill();
  await game.square('enemy', 'B2').click();
  await game.part('fire').click();
  await expect(game.part('fire')).toHaveText('Waiting…');
  await server.start();
  await expect(game.part('status')).toContainText(/Your turn\s*(Hit|Miss) at B2\./);
  await expect(game.part('own-board').locator('[data-mark="open"]')).toHaveCount(98);
});

test('Play says so when the server is down, and works once it is back', async ({
  game,
  page,
  server,
}) => {
  await page.goto('/');
  await expect(game.button('Play')).toBeVisible();
  await server.kill();
  await game.button('Play').click();
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
  await server.start();
  await game.button('Play').click();
  await expect(game.part('ready')).toBeVisible();
});

test('a page that the server did not answer says so, and fills in by itself', async ({
  game,
  page,
  server,
}) => {
  await becomeAdmin(game, server, 'Keeper');
  for (const [path, meanwhile, shown] of [
    ['/leaderboards', 'This page needs the server', 'Nobody is on this board yet'],
    ['/admin/players?q=keeper', 'This page keeps trying', '1 in all'],
  ]) {
    await page.route('**/api/**', (route) => route.abort());
    await page.goto(path);
    await expect(page.getByRole('main')).toContainText(meanwhile);
    await page.unrouteAll();
    await expect(page.getByRole('main')).toContainText(shown);
  }
});

test('a tab from before an upgrade loads the new code, and says so if it cannot', async ({
  game,
  page,
}) => {
  await page.goto('/');
  await expect(game.button('Play')).toBeVisible();
  const ofHome = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  await page.route('**/chunk-*.js', (route) => route.fulfill({ status: 404 }));
  await page.route('**/match/*', async (route) => {
    await page.unroute('**/chunk-*.js');
    await route.continue();
  });
  await game.button('Play').click();
  await expect(game.part('ready')).toBeVisible();

  await page.route(
    ({ href }) => href.includes('/chunk-') && !ofHome.includes(href),
    (route) => route.abort(),
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('This page could not be loaded');
  await page.unrouteAll();
  await page.getByRole('link', { name: 'Try again' }).click();
  await expect(game.part('ready')).toBeVisible();
});

test('on plain http an open tab keeps its place with no network, and after a while can play', async ({
  game,
  page,
  server,
}) => {
  await page.clock.install();
  await page.goto('/');
  await game.fromMenu('Settings');
  await expect(game.part('offline-readiness')).toContainText('needs https');
  await game.button('Done').click();
  await page.route(/\/(api\/|chunk-)/, (route) => route.abort());
  await page.getByRole('link', { name: 'Watch', exact: true }).click();
  await expect(page.getByRole('alert')).toContainText('This page could not be loaded');
  await game.button('Go back').click();
  await expect(game.button('Play')).toBeVisible();
  await page.unrouteAll();

  const fillCache = await followCacheFilling(page, server);
  await page.reload();
  await fillCache();
  await server.kill();
  await game.button('Play').click();
  await expect(game.part('on-device')).toBeVisible();
  await game.button('Random').click();
  await game.ready();
});

test('a page whose scripts never arrive is not left blank', async ({ game, page }) => {
  const advice = page.getByText('check your connection and reload');
  await page.route('**/main-*.js', (route) => route.abort());
  await page.goto('/');
  await expect(advice).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(game.button('Play')).toBeVisible();
  await expect(advice).toHaveCount(0);
});

test('a quick match that could not be asked for can be tried again', async ({ game, page }) => {
  await page.route('**/api/guests', (route) => route.abort());
  await page.goto('/quick');
  await expect(page.getByRole('alert')).toBeVisible();
  await page.unrouteAll();
  await game.button('Try again').click();
  await expect(page.getByRole('main')).toContainText('As a guest you play unrated');
});

test('a link to no match says so, under a policy that forbids inline script', async ({
  game,
  page,
}) => {
  const response = await page.goto('/match/nothing');
  expect(response.headers()['content-security-policy']).toContain("script-src 'self';");
  await expect(game.page.getByRole('main')).toContainText('There is no such match');
});
