import { expect } from './fixtures';
import { cutOff, test, visitOnce } from './installed-app';
import { buildNextRelease, TAGLINE } from './next-release';
import { shortenCustomRules } from './on-device';

const boards = (game) => Promise.all([game.boardOf('own'), game.boardOf('enemy')]);
const tagline = ({ page }) => page.locator('#tagline');
const goHome = ({ page }) => page.getByRole('link', { name: 'Home', exact: true }).click();

/** Gives a check of whether the tab has been loaded again since. */
async function watchForReload({ page }) {
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  return async () => (await page.evaluate(() => performance.timeOrigin)) !== loadedAt;
}

async function openTab(context, supervise, path) {
  const tab = supervise(await context.newPage());
  await tab.page.goto(path);
  return tab;
}

/** From Home, on the smallest grid, up to the AI's answer to one shot. */
async function beginBattle(game) {
  await game.button('New game').click();
  await game.page.getByRole('radio', { name: /^Custom 5/ }).check();
  await game.button('Start').click();
  await expect(game.part('on-device')).toBeVisible();
  await game.button('Random').click();
  await game.ready();
  await game.exchange('A1');
}

test.beforeEach(async ({ game, context, basePath }) => {
  await game.arriveWith({ pace: 'instant' });
  await shortenCustomRules(context, basePath);
});

test('after one visit a whole match is played with no network, through a reload and a closed tab', async ({
  game: visit,
  context,
  server,
  supervise,
}) => {
  await visitOnce(visit);
  // Whatever opens from here on comes from the worker's copy, and not from the browser's own cache.
  await (await context.newCDPSession(visit.page)).send('Network.clearBrowserCache');
  await visit.page.close();
  await cutOff(context, server);
  const missing = [];
  context.on('response', (response) => {
    if (response.status() >= 400 && !response.url().includes('/ngsw.json'))
      missing.push(response.url());
  });

  const first = await openTab(context, supervise, '/');
  await beginBattle(first);
  const atReload = await boards(first);
  await first.page.reload();
  await expect.poll(() => boards(first)).toEqual(atReload);
  await first.exchange('C3');
  const atClose = await boards(first);
  await first.page.close();

  const game = await openTab(context, supervise, '/');
  await game.part('saved-match').click();
  await expect.poll(() => boards(game)).toEqual(atClose);
  await game.fightToTheEnd(async ([label]) => {
    await game.square('enemy', label).click();
    await game.part('fire').click();
  });
  await expect(game.part('rating-change')).toContainText('counts in no rating or leaderboard');
  await expect(game.part('figures')).toContainText('accuracy');

  await game.page.getByRole('link', { name: 'Review' }).click();
  await expect(game.part('replay-verdict')).toContainText('won');
  await expect(game.page.getByLabel('Heat map')).toBeEnabled();
  await game.page.keyboard.press('End');
  await expect(game.part('caption')).toContainText(/sink.* chance was/);
  const fonts = await game.page.evaluate(() => [...document.fonts].map(({ status }) => status));
  // The second is Inter's Cyrillic, of which an English page shows none.
  expect([fonts, missing]).toEqual([['loaded', 'unloaded', 'loaded'], []]);
});

test('a new release replaces the app by itself, but in no match or form, and breaks no old tab', async ({
  game,
  page,
  context,
  request,
  server,
  supervise,
}, testInfo) => {
  const nextRelease = await buildNextRelease(testInfo.outputPath('next'));
  await game.ask('POST', 'guests', {});
  await visitOnce(game);
  const idle = await openTab(context, supervise, '/');
  await expect(idle.part('player-name')).toBeVisible();
  await idle.setHidden(true);
  const typing = await openTab(context, supervise, '/people');
  await typing.page.getByRole('searchbox').fill('Horat');
  await typing.setHidden(true);

  await server.kill();
  await beginBattle(game);
  const unfinished = { address: page.url(), boards: await boards(game) };
  await goHome(game);
  await beginBattle(game);
  const [hasMatchReloaded, hasFormReloaded] = await Promise.all([game, typing].map(watchForReload));

  await server.start(nextRelease);
  await expect(tagline(idle)).toHaveText(TAGLINE.next);
  const hasReloadedAgain = await watchForReload(idle);
  await idle.setHidden(true);

  // The old tabs go on, and load workers and a page that the server no longer has.
  const scripts = [];
  for (const tab of [page, typing.page])
    tab.on('request', (asked) => /(chunk|worker)-/.test(asked.url()) && scripts.push(asked.url()));
  await game.setHidden(true);
  await game.setHidden(false);
  await game.exchange('C3');
  await game.endGame();
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByLabel('Heat map')).toBeEnabled();
  await expect(typing.page.getByRole('searchbox')).toHaveValue('Horat');
  await typing.fromMenu('Flag and account');
  await expect(typing.button('Change name')).toBeVisible();
  expect(scripts.join()).toMatch(/worker-.*chunk-/);
  for (const url of scripts)
    expect((await request.get(server.url + new URL(url).pathname)).status(), url).toBe(404);
  expect([await hasMatchReloaded(), await hasFormReloaded()]).toEqual([false, false]);

  await goHome(game);
  await expect(tagline(game)).toHaveText(TAGLINE.next);

  // A tab whose files the browser has thrown away too goes on to the new release.
  await typing.page.evaluate(async () => {
    const main = document.querySelector('script[src^="main-"]').getAttribute('src');
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      if (await cache.match(main, { ignoreVary: true }))
        for (const file of await cache.keys()) await cache.delete(file);
    }
  });
  await (await context.newCDPSession(typing.page)).send('Network.clearBrowserCache');
  await Promise.all([
    typing.page.waitForResponse((reply) => reply.status() === 404),
    typing.page.getByRole('link', { name: 'Watch', exact: true }).click(),
  ]);
  await expect(typing.page.getByRole('heading', { level: 1 })).toHaveText('Watch');
  expect([await hasFormReloaded(), await hasReloadedAgain()]).toEqual([true, false]);

  await cutOff(context, server);
  const later = await openTab(context, supervise, '/');
  await expect(tagline(later)).toHaveText(TAGLINE.next);
  await later.page.goto(unfinished.address);
  await expect.poll(() => boards(later)).toEqual(unfinished.boards);
  await later.exchange('C3');
});
