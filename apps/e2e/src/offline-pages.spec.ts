import { expect } from './fixtures';
import { cachedPaths, cutOff, standIn, test, visitOnce, workerState } from './installed-app';
import { expectToFit, fetchLongLanguages } from './screens/fit';
import { becomeAdmin } from './set-up';

const follow = (page, name) =>
  page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

test('with no network each page says what it needs, and recovers by itself', async ({
  game,
  page,
  context,
  server,
}) => {
  await becomeAdmin(game, server, 'Keeper');
  await visitOnce(game);
  // The server's own addresses are never answered with the app's page, nor kept.
  for (const path of ['/api/health', '/console/audit', '/socket.io/'])
    expect((await page.goto(path)).fromServiceWorker(), path).toBe(false);
  expect((await page.goto('/admin/players')).fromServiceWorker()).toBe(true);
  await expect(page.getByRole('main')).toContainText('1 in all');
  const cached = await cachedPaths(page);
  expect(cached).toContain('/index.html');
  expect(cached.filter((path) => /^\/(api|console|socket\.io)\b/.test(path))).toEqual([]);

  await fetchLongLanguages(page);
  await cutOff(context, server);
  await page.goto('/');
  await expect(page.getByRole('main')).toContainText('You are offline. Play starts a match');
  await expect(game.part('offline')).toBeVisible();
  await expect(game.button('Sign in')).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectToFit(page, 'offline-home', game.part('play'));
  await game.fromMenu('How to play');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');

  await follow(page, 'Play');
  await expect(page.getByRole('button', { name: /^Play a friend/ })).toBeDisabled();
  await expect(page.getByRole('link', { name: /^Party/ })).toBeDisabled();
  await expect(page.getByRole('button', { name: /^Admiral/ })).toBeEnabled();
  await expect(page.getByRole('button', { name: /^Pass and play/ })).toBeEnabled();
  await expectToFit(page, 'offline-play');

  const paths = ['watch', 'people', 'inbox', 'account', 'replay/a1', 'match/a1', 'join/CDFGHJ.'];
  for (const path of [...paths, 'admin', 'party']) {
    await page.goto(`/${path}`);
    await expect(game.part('needs-server'), path).toBeVisible();
    await expect(page.getByRole('alert'), path).toHaveCount(0);
  }
  await expectToFit(page, 'offline-needs-server');

  await server.start();
  await context.setOffline(false);
  await expect(game.part('room-code')).toBeVisible();
});

test('the app opens behind a proxy whose server is down, and on a network that hangs', async ({
  game,
  page,
  server,
}) => {
  await visitOnce(game);
  await server.kill();
  let isHanging = false;
  const stop = await standIn(server, (_, response) => {
    if (!isHanging) response.writeHead(502).end('Bad gateway');
  });
  try {
    // Angular's worker takes a check that fails in this way for a broken release, and stands aside.
    await page.evaluate(() =>
      navigator.serviceWorker.controller.postMessage({ action: 'CHECK_FOR_UPDATES', nonce: 1 }),
    );
    await expect.poll(() => workerState(page)).toContain('EXISTING_CLIENTS_ONLY');
    await page.goto('/watch');
    await expect(game.part('needs-server')).toBeVisible();

    isHanging = true;
    await page.goto('/', { waitUntil: 'commit' });
    await expect(page.getByRole('main')).toContainText('You are offline');
    await follow(page, 'People');
    await expect(game.part('needs-server')).toBeVisible();
  } finally {
    await stop();
  }
  await server.start();
  await expect(page.getByRole('searchbox')).toBeVisible();
  await expect(game.button('Sign in')).toBeVisible();
});
