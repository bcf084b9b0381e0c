import { expect, test } from './fixtures';
import { deploy, meet, passTurnTo } from './people';

// Only Chromium runs here, so each test gives it one habit of another browser or network.

test('a browser with no Intl.Segmenter is told which versions work', async ({ page }) => {
  await page.addInitScript(() => delete Intl.Segmenter);
  await page.goto('/terminal');
  await expect(page.getByRole('alert').first()).toContainText(/too old.*Firefox 125/);
  await expect(page.getByText('Check your connection')).toBeHidden();
});

test('a party asks again on a tap for a wake lock that was refused or lost', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const locks = [];
    window.held = () => locks.filter(({ released }) => !released);
    navigator.wakeLock = {
      async request() {
        if (!window.event?.type.match(/click|pointerup|keydown/)) throw new Error('NotAllowed');
        const lock = { released: false, release: async () => (lock.released = true) };
        locks.push(lock);
        return lock;
      },
    };
  });
  const held = () => page.evaluate(() => window.held().length);
  await page.goto('/party');
  await expect(game.part('room-code')).toBeVisible();
  expect(await held()).toBe(0);
  await game.part('room-code').click({ clickCount: 2 });
  await expect.poll(held).toBe(1);
  await page.evaluate(() => window.held()[0].release());
  await page.keyboard.press('Shift');
  await expect.poll(held).toBe(1);
});

test('each turn’s notification alerts, and replaces the last', async ({ game, another }) => {
  await game.arriveWith({ notify: true });
  await game.page.addInitScript(() => {
    window.notices = [];
    Object.defineProperty(window, 'isSecureContext', { value: true });
    Object.defineProperty(document, 'hidden', { get: () => window.isBehind ?? false });
    window.Notification = class extends EventTarget {
      static permission = 'granted';
      constructor(_, { renotify }) {
        super();
        const notice = { renotify, isOpen: true };
        window.notices.push(notice);
        this.close = () => (notice.isOpen = false);
      }
    };
  });
  const rival = await another();
  await meet(game, rival);
  await passTurnTo(rival, await deploy(game, rival));
  await game.page.evaluate(() => (window.isBehind = true));
  for (const [player, square] of [
    [rival, 'B2'],
    [game, 'J10'],
    [rival, 'C3'],
  ]) {
    await expect(player.part('turn')).toHaveText('Your turn');
    await player.fire(square);
  }
  await expect
    .poll(() => game.page.evaluate(() => window.notices))
    .toEqual([
      { renotify: true, isOpen: false },
      { renotify: true, isOpen: true },
    ]);
});

test('the game is played by polling where a WebSocket is never answered', async ({ game }) => {
  await game.page.routeWebSocket(/socket\.io/, () => undefined);
  await game.startBattle();
  await game.exchange('A1');
  await expect(game.page.getByText('Reconnecting')).toBeHidden();
});
