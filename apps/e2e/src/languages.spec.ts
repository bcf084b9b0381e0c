import { readLanguage } from '@battleship/words/files';
import { expect, PHONE, test } from './fixtures';
import { cachedPaths, cutOff, test as installed } from './installed-app';
import { buildNextRelease } from './next-release';
import { gather } from './party-room';
import { markShips, pathOf, SMALL_PUZZLE, squaresToMark } from './puzzles';
import { switchLanguage } from './switch-language';

const [de, en, es, ru] = ['de', 'en', 'es', 'ru'].map((code) => readLanguage(code).messages);

const root = ({ page }) => page.locator('html');
const tagline = ({ page }) => page.locator('#tagline');
const boards = (game) => Promise.all([game.boardOf('own'), game.boardOf('enemy')]);

const languagesAmong = (paths) => [
  ...new Set(paths.flatMap((path) => /\/languages\/(\w+)-/.exec(path)?.[1] ?? [])),
];

/** Gives the languages that have been asked for, by any tab or by the service worker. */
function watchDownloads(context) {
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  return () => languagesAmong(asked);
}

async function openSettings(game, words) {
  await game.button(words.site.menu).click();
  await game.page.locator('.menu-list').getByText(words.site.settings, { exact: true }).click();
}

test('a change of language keeps a match as it stands, and reaches other tabs', async ({
  game,
  page,
  context,
  supervise,
}) => {
  await game.arriveWith({ pace: 'instant' });
  await game.startBattle();
  await game.exchange('A1');
  await game.square('enemy', 'C3').click();
  const [before, loadedAt] = [await boards(game), await page.evaluate('performance.timeOrigin')];
  const other = supervise(await context.newPage());
  await other.page.goto('/people');
  await other.page.getByRole('searchbox').fill('Horat');

  await game.button('Settings').click();
  await game.part('language').selectOption('Español');
  await game.button(es.settings.done).click();
  await expect(root(game)).toHaveAttribute('lang', 'es');
  await expect(game.part('turn')).toHaveText(es.battle['turn.own']);
  await expect(game.part('fire')).toContainText(es.battle.fireAt.replace('{square}', 'C3'));
  await expect(game.button(es.match.settings)).toBeFocused();
  await expect(page).toHaveTitle(
    es.app.tab.replace('{words}', es.match.yourTurn).replace('{site}', es.app.battleship),
  );
  await expect(root(other)).toHaveAttribute('lang', 'es');
  await expect(other.page.getByRole('searchbox')).toHaveValue('Horat');

  await game.button(es.match.settings).click();
  await game.part('language').selectOption(es.settings.browserLanguage);
  await game.button('Done').click();
  expect(await boards(game)).toEqual(before);
  expect(await page.evaluate('performance.timeOrigin')).toBe(loadedAt);
});

test('a language that does not come changes nothing, and a slow one gives way to the next', async ({
  game,
  page,
}) => {
  await page.goto('/');
  await openSettings(game, en);
  await page.route('**/languages/es-rest-*', (route) => route.fulfill({ status: 404 }));
  await game.part('language').selectOption('es');
  await expect(page.getByRole('alert')).toHaveText(en.settings.languageFailed);
  await expect(game.part('language')).toHaveValue('');
  await page.unrouteAll();

  const held = [];
  await page.route('**/languages/de-rest-*', (route) => held.push(route));
  await game.part('language').selectOption('de');
  await game.part('language').selectOption('es');
  await expect(root(game)).toHaveAttribute('lang', 'es');
  await expect.poll(() => held).toHaveLength(1);
  await Promise.all([page.waitForEvent('requestfinished'), held[0].continue()]);
  await game.button(es.settings.done).click();
  await page.reload();
  await expect(tagline(game)).toHaveText(es.home.tagline);

  await page.route('**/languages/es-*', (route) => route.abort());
  await page.reload();
  await expect(tagline(game)).toHaveText(en.home.tagline);
});

test('Home does not wait for the other pages’ texts, and those pages do', async ({
  game,
  page,
}) => {
  await page.route('**/languages/en-rest-*', (route) => route.abort());
  await page.goto('/');
  await expect(tagline(game)).toHaveText(en.home.tagline);
  await expect(page.locator('bs-puzzle-card')).toHaveCount(0);
  await openSettings(game, en);
  await expect(page.getByRole('alert')).toContainText(en.app.dialogsFailed);
  await page.unrouteAll();
  await expect(page.locator('bs-puzzle-card')).toContainText(/\w/);
});

test('a hunt that was refused is asked for again in the new language', async ({ game, page }) => {
  const json = { code: 'too-many-requests', message: 'Slow down.' };
  await page.route('**/api/daily', (route) => route.fulfill({ status: 429, json }), { times: 1 });
  await page.goto('/');
  await game.part('hunt-card').click();
  await expect(page.getByRole('alert')).toHaveText(json.message);
  await switchLanguage(page, 'es');
  await expect(game.part('tally')).toBeVisible();
});

test('a guest is congratulated under their name in their language', async ({ game, page }) => {
  await game.arriveWith({ language: 'es' });
  await game.ask('POST', 'guests', {});
  await page.goto(pathOf(SMALL_PUZZLE));
  await markShips(page, squaresToMark(SMALL_PUZZLE));
  await expect(game.part('solved')).toContainText(es.term.guestName.replace(' {number}', ''));
});

test('each phone in a party has its own language', async ({ game: screen, another }) => {
  const { code, phones } = await gather(screen, another, ['Ann']);
  const russian = await another({ ...PHONE, locale: 'ru-RU' });
  await russian.page.goto(`/room/${code}`);
  await russian.page.getByLabel(ru.phone.name).fill('Борис');

  await phones[0].button('Settings').tap();
  await phones[0].part('language').selectOption('de');
  await phones[0].button(de.settings.done).tap();
  await expect(phones[0].page.getByRole('radio', { name: de.phone.noClock })).toBeChecked();
  await russian.button(ru.phone.join).tap();
  await expect(screen.part('captains')).toContainText('Борис');
  await expect(root(screen)).toHaveAttribute('lang', 'en');
  await expect(root(russian)).toHaveAttribute('lang', 'ru');
});

installed.describe('a browser in Mexican Spanish', () => {
  installed.use({ locale: 'es-MX' });

  installed(
    'downloads only Spanish, and has it offline after a first visit and after an update',
    async ({ game, page, context, server, supervise }, testInfo) => {
      const nextRelease = await buildNextRelease(testInfo.outputPath('next'));
      const downloaded = watchDownloads(context);
      const openOffline = async () => {
        await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
        await cutOff(context, server);
        const tab = supervise(await context.newPage());
        await tab.page.goto('/');
        await expect(tagline(tab)).toHaveText(es.home.tagline);
        await openSettings(tab, es);
        await tab.part('language').selectOption('de');
        await expect(tab.page.getByText(es.settings.languageFailed)).toBeVisible();
        const main = await tab.page.locator('script[src^="main-"]').getAttribute('src');
        await tab.page.close();
        return main;
      };

      await page.goto('/');
      await openSettings(game, es);
      await expect(game.part('offline-readiness')).toHaveText(es.offline['copy.whole']);
      expect(downloaded()).toEqual(['es']);
      const first = await openOffline();

      // The open dialog keeps this tab on its release, so only the worker can fetch the next one's texts.
      await page.evaluate(() =>
        navigator.serviceWorker.addEventListener('message', ({ data }) => {
          if (data.type === 'VERSION_READY') document.body.dataset.update = 'ready';
        }),
      );
      await server.start(nextRelease);
      await context.setOffline(false);
      await game.setHidden(false);
      await expect(page.locator('body')).toHaveAttribute('data-update', 'ready');
      expect(await openOffline()).not.toBe(first);
      expect(languagesAmong(await cachedPaths(page))).toEqual(['es']);
    },
  );
});
