import { expect, PHONE } from '../fixtures';
import { HeadlessPlayer } from '../headless-player';
import { test } from '../push-stand-in';
import { signUp } from '../set-up';
import { openBattle, placeFleet, slowDuel } from '../slow-duel';
import { expectToFit, LONG_NAMES } from './fit';

test.use(PHONE);

/** The narrowest phones on which a battle has squares of 28 px. */
async function expectRoomToTap(game, main) {
  const viewport = game.page.viewportSize();
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [667, 320],
  ]) {
    await game.page.setViewportSize({ width, height });
    for (const part of [main, game.square('enemy', 'A1'), game.square('enemy', 'J10')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    expect((await game.square('enemy', 'A1').boundingBox()).width).toBeGreaterThanOrEqual(28);
  }
  await game.page.setViewportSize(viewport);
}

test('a slow battle and its orders fit', async ({ game, page, server }) => {
  await signUp(game, LONG_NAMES[0]);
  const rival = await HeadlessPlayer.signUp(server.url, LONG_NAMES[2]);
  await slowDuel(game, rival, 14);
  await openBattle(game, rival, await slowDuel(game, rival, 1));
  await game.square('enemy', 'J10').tap();
  await expectToFit(page, 'slow-turn', game.part('fire'));
  await expectRoomToTap(game, game.part('fire'));
  await game.part('fire').tap();

  await game.part('orders').tap();
  for (const row of 'ABCDEFGHI') await game.square('enemy', `${row}10`).tap();
  await game.square('enemy', 'E5').tap();
  await expectToFit(page, 'slow-orders', game.button('Save orders'));
  await expectRoomToTap(game, game.button('Save orders'));
  await game.button('Save orders').tap();
  await expect(game.part('push-invitation')).toBeVisible();
  await expectToFit(page, 'slow-waiting', game.part('next-match'));
  await expectRoomToTap(game, game.part('next-match'));

  await game.part('next-match').tap();
  await placeFleet(game);
  await expectToFit(page, 'slow-placed', page.getByRole('link', { name: 'Go home' }));
  rival.leave();
});

test('choosing a slow challenge fits, and so does Home with thirty matches', async ({
  game,
  page,
  server,
}) => {
  await signUp(game, LONG_NAMES[0]);
  const rival = await HeadlessPlayer.signUp(server.url, LONG_NAMES[2]);
  await page.goto(`/players/${rival.player.id}`);
  await page.getByRole('button', { name: /^Challenge/ }).tap();
  await page.getByRole('radio', { name: 'Days for each move' }).check();
  await expectToFit(page, 'slow-challenge', game.button('Send challenge'));
  await game.button('Send challenge').tap();
  await expect(page.getByRole('main')).toContainText(/You can leave.*3 days for each move/s);

  for (let count = 0; count < 30; count++) await slowDuel(game, rival, 14 - (count % 14), 'salvo');
  await page.goto('/');
  await expect(game.part('resume').first()).toContainText('24 hours left');
  await expectToFit(page, 'slow-home', game.part('play'));
  await game.button('Show all 30').tap();
  await expect(game.part('deadline')).toHaveCount(30);
  await expect(game.part('resume').last()).toContainText('14 days left');
});
