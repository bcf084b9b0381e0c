import { expect, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { battleWith, challengeFrom, listenAt, walkOutOn } from './inbox-items';
import { becomeAdmin, PASSWORD, signUp } from './set-up';

test('news arrives on any page, is seen on every device, and leads to its rematch', async ({
  game,
  page,
  another,
  server,
}) => {
  await signUp(game, 'Anne');
  const phone = await another();
  await phone.arriveWith({ notify: true });
  await phone.page.addInitScript(() => {
    window.notices = [];
    Object.defineProperty(window, 'isSecureContext', { value: true });
    Object.defineProperty(document, 'hidden', { value: true });
    window.Notification = class extends EventTarget {
      static permission = 'granted';
      constructor(_, { body }) {
        super();
        window.notices.push(body);
      }
      close = () => undefined;
    };
  });
  await phone.ask('POST', 'sessions', { name: 'Anne', password: PASSWORD });
  await Promise.all([listenAt(game, '/leaderboards'), listenAt(phone, '/')]);
  const ben = await HeadlessPlayer.signUp(server.url, 'Ben');
  const id = await walkOutOn(game, ben);
  await expect(game.part('toast')).toContainText('Your duel with Ben was aborted.');
  await expect(game.part('toast').locator(':focus')).toHaveCount(0);
  await expect(phone.part('inbox-item')).toHaveText([/Your duel with Ben was aborted/]);
  expect(await phone.page.evaluate(() => window.notices.at(-1))).toBe(
    'Your duel with Ben was aborted.',
  );
  await phone.button('Mark as seen').click();
  await expect(game.part('toast')).toHaveCount(0);

  await ben.send(id, { type: 'rematch' });
  await expect(phone.part('unseen')).toHaveText('1');
  await game.part('toast').getByRole('button', { name: 'Accept' }).click();
  await expect(game.part('ready')).toBeVisible();
  expect(page.url()).not.toContain(id);
  await expect(phone.part('inbox-item')).toHaveCount(0);
  await phone.page.getByRole('link', { name: 'Inbox', exact: true }).click();
  await phone.button('Clear all').click();
  await expect(phone.page.getByText('Nothing here yet')).toBeVisible();
});

test('challenges are answered in the inbox, which marks what it shows', async ({
  game,
  page,
  server,
}) => {
  const { id } = await signUp(game, 'Anne');
  for (const name of ['Ben', 'Cleo']) await challengeFrom(server, name, id);
  await page.goto('/leaderboards');
  await page.getByRole('link', { name: 'Inbox, 2 new' }).click();
  const items = game.part('inbox-item');
  await expect(items).toHaveText([/Cleo challenges you.*Classic/s, /Ben challenges you/]);
  await expect(game.part('unseen')).toHaveCount(0);
  await items.first().getByRole('button', { name: 'Decline' }).click();
  await expect(items).toHaveText([/Ben/]);
  await game.button('Accept').press('Enter');
  await expect(game.part('ready')).toBeVisible();
});

test('a match’s page and a party’s screen get no toast that they do not need', async ({
  game,
  page,
  server,
}) => {
  const { id: playerId } = await signUp(game, 'Anne');
  const ben = await HeadlessPlayer.signUp(server.url, 'Ben');
  const id = await battleWith(game, ben);
  for (const type of ['resign', 'rematch']) await ben.send(id, { type });
  await expect
    .poll(async () => (await game.ask('GET', 'me/inbox')).items)
    .toMatchObject([{ type: 'rematch', seen: true }]);
  await expect(game.part('toast')).toHaveCount(0);

  await listenAt(game, '/party');
  const read = page.waitForResponse(async (reply) =>
    /me\/inbox$/.test(reply.url()) ? (await reply.text()).includes('Cleo') : false,
  );
  await challengeFrom(server, 'Cleo', playerId);
  await read;
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
  await expect(game.part('toast')).toHaveCount(0);
});

test('a tab that was turned away comes back, outlasts a sign-up, and shows a ban', async ({
  game,
  page,
  server,
}) => {
  const { player } = await game.ask('POST', 'guests');
  let isFull = true;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const real = socket.connectToServer();
    socket.onMessage((frame) => {
      if (!isFull || !String(frame).startsWith('40')) return real.send(frame);
      isFull = false;
      socket.send(`44${JSON.stringify({ message: 'Full', data: { code: 'too-many-sockets' } })}`);
    });
  });
  await listenAt(game, '/');
  await game.button('Sign up').click();
  await page.getByLabel('Name').fill('Anne');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('dialog').getByRole('button', { name: 'Sign up' }).click();
  await expect(game.part('player-name')).toHaveText('Anne');
  const admin = new HeadlessPlayer(server.url);
  await becomeAdmin(admin, server, 'Warden');
  await admin.ask('POST', `admin/players/${player.id}/rename`, { name: 'Polite', reason: 'Rude' });
  await expect(game.part('player-name')).toHaveText('Polite');
  await admin.ask('POST', `admin/players/${player.id}/ban`, { reason: 'Still rude' });
  await expect(game.part('ban')).toContainText('Still rude');
});

test('a tab whose callouts failed to load hears again from its next page on', async ({
  game,
  page,
  server,
}) => {
  const { id } = await signUp(game, 'Anne');
  const failed = page.waitForEvent('requestfailed', (request) => /chunk-/.test(request.url()));
  let isCut = true;
  await page.route(/chunk-.*\.js/, async (route) => {
    const response = await fetch(server.url + new URL(route.request().url()).pathname);
    if (!isCut || !(await response.text()).includes('bs-callouts')) return route.continue();
    isCut = false;
    await route.abort();
  });
  await page.goto('/');
  await failed;
  const connected = page.waitForEvent('websocket');
  await page.getByRole('link', { name: 'Watch', exact: true }).click();
  await connected;
  await challengeFrom(server, 'Ben', id);
  await expect(game.part('unseen')).toHaveText('1');
});
