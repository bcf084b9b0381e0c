import { expect, test } from './fixtures';
import {
  battleOnDevice,
  cutOff,
  followCacheFilling,
  putSaved,
  savedEntry,
  shortenCustomRules,
} from './on-device';

const boards = (game) => Promise.all([game.boardOf('own'), game.boardOf('enemy')]);
const idOn = (page) => page.url().split('/').at(-1);

test.beforeEach(({ game }) => game.arriveWith({ pace: 'instant' }));

test('with no server a match is played, resumed in another tab, reviewed, exported and deleted', async ({
  game,
  page,
  context,
  supervise,
}) => {
  await cutOff(page);
  await shortenCustomRules(context);
  await page.goto('/');
  await game.button('New game').click();
  await page.getByRole('radio', { name: /^Custom 5/ }).check();
  await page.getByRole('radio', { name: /^Admiral/ }).check();
  await game.button('Start').click();
  await expect(game.part('on-device')).toHaveText('On this device, unrated');
  await expect(game.button('Layouts')).toHaveCount(0);
  await game.button('Random').click();
  await game.ready();
  await game.exchange('A1');

  const other = supervise(await context.newPage());
  await other.page.goto('/');
  await other.part('saved-match').click();
  await other.exchange('B2');
  await expect.poll(() => boards(game)).toEqual(await boards(other));
  await other.page.close();
  await page.reload();
  await expect(game.square('enemy', 'B2')).not.toHaveAttribute('data-mark', 'open');

  await game.fightToTheEnd(async ([label]) => {
    await game.square('enemy', label).click();
    await game.part('fire').click();
  });
  await expect(game.part('rating-change')).toContainText('counts in no rating or leaderboard');
  await expect(game.part('figures')).toContainText('%');
  await expect(game.button('Share')).toHaveCount(0);
  const score = await game.part('series').textContent();
  expect(score).toMatch(/Score (1–0|0–1)/);
  await game.part('play-again').click();
  await expect(game.part('ready')).toBeVisible();
  await expect(game.part('series')).toHaveText(score);

  await page.goto('/local');
  await page.getByRole('region', { name: 'Finished', exact: true }).getByRole('link').click();
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(game.part('replay-about')).toContainText('On this device');
  await expect(page.getByLabel('Heat map')).toBeEnabled();
  const verdict = await game.part('replay-verdict').textContent();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    game.button('Export').click(),
  ]);
  await page.goto('/replay');
  await page.getByLabel('A match that was exported').setInputFiles(await download.path());
  await expect(game.part('replay-verdict')).toHaveText(verdict);

  await page.goto('/local');
  await page.getByRole('button', { name: /^Dismiss: Admiral/ }).click();
  await expect(game.part('saved-match')).toHaveCount(1);
  await page.getByRole('button', { name: /^Delete: Admiral/ }).click();
  await game.button('Delete').click();
  await expect(page.getByRole('main')).toContainText('There are none yet');
});

test('a server’s match that loses the network offers one here, and carries on afterwards', async ({
  game,
  page,
  context,
  server,
}) => {
  await page.clock.install();
  const fillCache = await followCacheFilling(page, server);
  await game.startBattle();
  await game.exchange('A1');
  const address = page.url();
  await fillCache();

  await context.setOffline(true);
  await game.button('Play offline').click();
  await server.kill();
  await expect(page.getByRole('dialog')).toContainText('This match waits for you on the server');
  await game.button('Play on this device').click();
  await expect(game.part('on-device')).toBeVisible();
  await game.button('Random').click();
  await game.ready();
  await game.exchange('C3');

  await context.setOffline(false);
  await server.start();
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(game.part('saved-match')).toHaveCount(1);
  await game.part('resume').click();
  await expect(page).toHaveURL(address);
  await game.exchange('B2');
  await expect(game.part('enemy-board').locator('[data-mark="open"]')).toHaveCount(98);
});

test('a lost reply starts no match on this device, and no second one on the server', async ({
  game,
  page,
  server,
}) => {
  await page.route(
    '**/api/matches',
    async (route) => {
      const { cookie } = await route.request().allHeaders();
      const body = route.request().postData();
      await fetch(`${server.url}/api/matches`, { method: 'POST', headers: { cookie }, body });
      await route.abort();
    },
    { times: 1 },
  );
  await page.goto('/');
  await game.button('Play').click();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  const { open } = await game.ask('GET', 'me/matches');
  expect(open).toHaveLength(1);
  await game.button('Play').click();
  await expect(page).toHaveURL(`/match/${open[0].id}`);
});

test('Play does not wait for a network that hangs, and says if the browser saves nothing', async ({
  game,
  page,
  context,
}) => {
  await context.route(/\/api\//, () => undefined);
  await page.goto('/');
  await game.button('Play').click();
  // A request is given 20 s.
  await expect(game.part('on-device')).toBeVisible({ timeout: 15_000 });

  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto('/local');
  await expect(page.getByRole('alert')).toContainText('not letting the game save');
});

test('a damaged match harms no other, and a full device drops no unfinished one', async ({
  game,
  page,
}) => {
  await cutOff(page);
  await battleOnDevice(game);
  const damaged = idOn(page);
  await battleOnDevice(game);
  const sound = idOn(page);
  await putSaved(page, 'events', [[[damaged, 3], { type: 'Kraken' }]]);
  await putSaved(page, 'matches', [
    savedEntry('later', { format: 2 }),
    savedEntry('old', { phase: 'finished' }),
    ...Array.from({ length: 996 }, (_, index) => savedEntry(`filler${index}`)),
  ]);
  await page.goto(`/local/${damaged}`);
  await expect(page.getByRole('main')).toContainText('The saved copy of this match is damaged');

  // The finished one makes room for one more, and then nothing can.
  await battleOnDevice(game);
  await page.goto('/');
  await game.button('Play').click();
  await expect(page.getByRole('alert').filter({ hasText: '1,000 unfinished' })).toBeVisible();
  await page.getByRole('link', { name: 'See all 999' }).click();
  await expect(page.getByRole('main')).toContainText('saved by a newer version');
  await expect(page.getByRole('heading', { name: 'Finished', exact: true })).toHaveCount(0);
  await page.goto(`/local/${sound}`);
  await game.exchange('A1');
});
