import { expect, test } from '../fixtures';
import { HeadlessPlayer } from '../headless-player';
import { battleWith, challengeFrom, listenAt, walkOutOn } from '../inbox-items';
import { PartyTable } from '../party-table';
import { becomeAdmin, seatDuel, signUp } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

test('the inbox fits, empty and full, and so does Home with it', async ({ game, page, server }) => {
  const { id } = await signUp(game, 'Anne');
  await listenAt(game, '/inbox');
  await expectToFit(page, 'inbox-empty', page.getByRole('link', { name: 'Find a rival' }));
  await page.goto('/api/health');

  const admin = new HeadlessPlayer(server.url);
  await becomeAdmin(admin, server, 'Warden');
  await admin.ask('POST', `admin/players/${id}/rename`, { name: LONG_NAMES[0], reason: 'A test' });
  const rival = await HeadlessPlayer.signUp(server.url, LONG_NAMES[1]);
  await admin.ask('POST', `admin/matches/${await seatDuel(game, rival)}/end`, { reason: 'Stuck' });
  await rival.send(await walkOutOn(game, rival), { type: 'rematch' });
  for (let open = 0; open < 3; open++) await seatDuel(game, rival);
  await challengeFrom(server, LONG_NAMES[2], id, { rules: { size: 12, turn: 'salvo' } });
  await page.goto('/');
  await game.button('Accept').first().waitFor();
  await expectToFit(page, 'inbox-home', game.part('play'));
  await page.getByRole('link', { name: /^Inbox/ }).click();
  await game.button('Clear all').waitFor();
  await game.button('Accept').first().hover();
  await expectToFit(page, 'inbox-full', game.button('Accept').first());
});

test('a toast fits a page, and covers no square of a battle', async ({ game, page, server }) => {
  const { id } = await signUp(game, 'Anne');
  await listenAt(game, '/leaderboards');
  await challengeFrom(server, LONG_NAMES[2], id);
  await game.button('Accept').focus();
  await game.button('Accept').hover();
  await expectToFit(page, 'inbox-toast', game.button('Accept'));

  const rival = await HeadlessPlayer.signUp(server.url, LONG_NAMES[3]);
  await battleWith(game, rival);
  await walkOutOn(game, rival);
  const open = game.part('toast').getByRole('link', { name: 'Open' });
  await open.focus();
  await open.hover();
  await expectToFit(page, 'inbox-toast-battle', open);
  for (const [width, height] of [
    [320, 568],
    [667, 320],
    [844, 390],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    const covered = () =>
      game.part('toast').evaluate((toast) => {
        const { left, right, top, bottom } = toast.getBoundingClientRect();
        return [...document.querySelectorAll('[data-square]')]
          .map((square) => square.getBoundingClientRect())
          .filter((at) => at.left < right && at.right > left && at.top < bottom && at.bottom > top)
          .length;
      });
    await expect.poll(covered).toBe(0);
  }
});

test('a toast over a party phone’s clock shows that clock', async ({ game, another, server }) => {
  const table = new PartyTable(game, server);
  await table.open(another, 'Anne');
  await table.seat(['Anne', 'Bob']);
  const { phone } = table;
  await phone.button('Start battle').tap();
  await phone.part('clock').waitFor();
  await challengeFrom(server, LONG_NAMES[1], table.players[0].player.id);
  const view = phone.part('toast').getByRole('link', { name: 'View' });
  await view.focus();
  const readings = () => phone.page.getByTestId(/^(toast-)?clock$/).allInnerTexts();
  await expect.poll(async () => (await readings()).join()).toMatch(/^(\d:\d\d),\1$/);
  await expectToFit(phone.page, 'inbox-toast-party', view);
  table.leave();
});
