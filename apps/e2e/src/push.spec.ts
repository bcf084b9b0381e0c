import { readLanguage } from '@battleship/words/files';
import { expect } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { test } from './push-stand-in';
import { PASSWORD, signUp } from './set-up';

const ON = 'Notifications are on, even with the game closed.';
const theSwitch = (page) => page.getByLabel('Notify me on this device');
const endpointOf = async (game) => (await game.ask('GET', 'me/push')).endpoint;
const isHeld = (page) => page.evaluate(() => localStorage.getItem('subscription') !== null);

/** Hands a payload to the service worker, as the browser does once it has decrypted it. */
async function deliver(page, origin, payload) {
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    }),
  );
  await devtools.send('ServiceWorker.enable');
  const message = { origin, registrationId: await registered, data: JSON.stringify(payload) };
  await devtools.send('ServiceWorker.deliverPushMessage', message);
}

test('with the game closed a challenge is pushed and shown, and a tap opens it', async ({
  game,
  page,
  context,
  baseURL,
  server,
  service,
  pushing,
}) => {
  await signUp(game, 'Anne');
  const { player } = await game.ask('GET', 'me');
  await page.goto('/');
  await game.fromMenu('Settings');
  await expect(theSwitch(page)).not.toBeChecked();
  expect(pushing).toMatchObject({ prompts: 0, devices: [] });
  await theSwitch(page).click();
  await expect(game.part('push-state')).toHaveText(ON);
  expect(pushing.prompts).toBe(1);
  const [phone] = pushing.devices;

  await page.goto('about:blank');
  const ben = await HeadlessPlayer.signUp(server.url, 'Ben');
  await ben.ask('POST', 'challenges', { playerId: player.id, preset: 'salvo' });
  await expect.poll(() => [phone.texts, service.faults]).toEqual([['Ben challenges you.'], []]);
  await page.goto('/api/health');
  await deliver(page, baseURL, phone.messages[0].payload);
  const [worker] = context.serviceWorkers();
  const shown = () =>
    worker.evaluate(async () =>
      (await self.registration.getNotifications()).map(({ title, body }) => [title, body]),
    );
  await expect.poll(shown).toEqual([['Battleship', 'Ben challenges you.']]);

  // No test can tap a notification. A made-up tap may lead a tab elsewhere, but not open or focus one.
  await page.goto('/leaderboards');
  await worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    self.dispatchEvent(new NotificationEvent('notificationclick', { notification }));
  });
  await expect(page).toHaveURL('/inbox');
  await expect(game.part('inbox-item')).toContainText('Ben challenges you.');
  await expect.poll(shown).toEqual([]);

  // What has been seen on another device is taken down.
  await page.goto('/leaderboards');
  await game.fromMenu('Settings');
  await expect(game.part('push-state')).toHaveText(ON);
  await game.button('Done').click();
  await deliver(page, baseURL, phone.messages[0].payload);
  await expect.poll(shown).toHaveLength(1);
  const [{ challengeId }] = (await game.ask('GET', 'me/inbox')).items;
  await ben.ask('DELETE', `challenges/${challengeId}`);
  await expect.poll(shown).toEqual([]);

  // A tab in the background tells of a slow match once, by itself, and takes this device's push back.
  await page.evaluate(() => {
    window.notices = [];
    window.Notification = class extends EventTarget {
      static permission = 'granted';
      constructor(_, { body }) {
        super();
        window.notices.push(body);
      }
      close = () => undefined;
    };
  });
  await game.setHidden(true);
  const { code } = await game.ask('POST', 'matches', {
    preset: 'salvo',
    rules: { daysPerTurn: 3 },
  });
  const spared = page.waitForResponse('**/api/me/push/shown');
  await ben.ask('POST', 'matches/join', { code });
  expect((await spared).status()).toBe(200);
  expect(await page.evaluate(() => window.notices)).toEqual(['It is your turn.']);
  expect(pushing).toMatchObject({ prompts: 1, devices: [phone] });

  await game.setHidden(false);
  await game.fromMenu('Sign out');
  await expect.poll(() => isHeld(page)).toBe(false);
});

test('the switch tells the truth, and its subscription is mended quietly and kept to one player', async ({
  game,
  page,
  context,
  server,
  pushing,
}) => {
  await HeadlessPlayer.signUp(server.url, 'Anne');
  await HeadlessPlayer.signUp(server.url, 'Ben');
  const again = game.button('Notify me when it is closed too');
  const problem = page.getByRole('dialog').getByRole('alert');
  pushing.canSubscribe = false;
  await page.goto('/');
  await game.fromMenu('Settings');
  await theSwitch(page).click();
  await expect(problem).toContainText('could not subscribe');
  await expect(game.part('push-state')).toContainText('only while the game is open');
  await context.setOffline(true);
  await again.click();
  await expect(problem).toContainText('cannot be reached');
  pushing.canSubscribe = true;
  await context.setOffline(false);
  await expect(game.part('push-state')).toHaveText(ON);

  const spoilers = [
    () => game.ask('DELETE', 'me/push'),
    () => page.evaluate(() => localStorage.removeItem('subscription')),
    () =>
      page.evaluate(() => {
        const held = JSON.parse(localStorage.subscription);
        localStorage.subscription = JSON.stringify({ ...held, serverKey: held.keys.p256dh });
      }),
    () => game.ask('POST', 'sessions', { name: 'Anne', password: PASSWORD, bringMatches: true }),
  ];
  for (const [index, spoil] of spoilers.entries()) {
    await spoil();
    await page.reload();
    await expect.poll(() => pushing.devices.length).toBe(index + 2);
    await expect.poll(() => endpointOf(game)).toBe(pushing.devices.at(-1).subscription.endpoint);
  }
  expect(pushing.prompts).toBe(2);

  // Ben signs in over Anne, whose sign-in the server still knows.
  await game.ask('POST', 'sessions', { name: 'Ben', password: PASSWORD });
  await page.reload();
  await expect.poll(() => isHeld(page)).toBe(false);
  await game.fromMenu('Settings');
  await expect(again).toBeVisible();
  expect(await endpointOf(game)).toBeNull();
  await again.click();
  await expect(game.part('push-state')).toHaveText(ON);
  await theSwitch(page).click();
  await expect
    .poll(async () => [await isHeld(page), await endpointOf(game)])
    .toEqual([false, null]);
  await expect(theSwitch(page)).not.toBeChecked();
});

test('the switch says why it cannot be used', async ({ game, page, server, browser }) => {
  const expectBarred = async (tab, why) => {
    await tab.getByRole('button', { name: 'Menu', exact: true }).click();
    await tab.locator('.menu-list').getByText('Settings').click();
    await expect(tab.getByTestId('push-state')).toContainText(why);
    await expect(theSwitch(tab)).toBeDisabled();
  };
  const plain = await browser.newPage();
  await plain.goto(`http://harbour.test:${server.port}/`);
  await expectBarred(plain, 'need https');
  await plain.close();

  for (const [pretend, why] of [
    [() => Object.defineProperty(Notification, 'permission', { value: 'denied' }), 'are blocked'],
    [() => delete window.Notification, 'cannot show notifications'],
    [() => (navigator.standalone = false), 'add the game to the Home Screen'],
  ]) {
    await page.addInitScript(pretend);
    await game.page.goto('/');
    await expectBarred(page, why);
  }
});

test('pushes, refusals and shared links follow Settings, and not the browser', async ({
  game,
  page,
  pushing,
}) => {
  const { refusal } = readLanguage('es').messages;
  await signUp(game, 'Anne');
  await page.goto('/');
  await game.fromMenu('Settings');
  await theSwitch(page).click();
  await expect(game.part('push-state')).toHaveText(ON);
  await game.part('language').selectOption('es');
  await expect.poll(async () => (await game.ask('GET', 'me/push')).language).toBe('es');
  expect(pushing.devices).toHaveLength(1);

  await page.goto('/join/BCDFGH');
  await expect(page.getByRole('main')).toContainText(refusal['no-such-code']);
  const { id, code } = await game.ask('POST', 'matches', { preset: 'classic' });
  await page.goto(`/match/${id}`);
  await expect(page.locator('bs-copy-field input')).toHaveValue(new RegExp(`/${code}\\?lang=es$`));
});
