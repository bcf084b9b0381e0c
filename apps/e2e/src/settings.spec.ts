import { expect, test } from './fixtures';

test('settings apply at once, and are kept across visits', async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await page.goto('/');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'chart');
  await game.chooseSettings('High contrast', '12', 'Fire on one click');

  await game.startBattle();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'contrast');
  expect(await game.boardOf('enemy')).toHaveLength(144);
  await game.square('enemy', 'L12').dblclick();
  await expect(game.part('own-board').locator('[data-mark="open"]')).toHaveCount(143);
  await expect(game.part('enemy-board').locator('[data-mark="open"]')).toHaveCount(143);
});

test('a stale setting falls back, and loses no other', async ({ game, page }) => {
  await game.arriveWith({ theme: 'chart', gridSize: 99, pace: 7 });
  await page.goto('/');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'chart');
  await expect(game.button('Play')).toHaveAccessibleDescription(
    'Classic 10 × 10 against the Officer',
  );
});

test('hints can be dismissed, and do not come back', async ({ game, page }) => {
  await game.play();
  await game.button('Dismiss hint').click();
  await expect(game.part('hint')).toHaveCount(0);
  await page.reload();
  await game.button('Random').click();
  await expect(game.part('hint')).toHaveCount(0);
  await game.ready();
  await expect(game.part('hint')).toContainText('After a hit');
  await game.endGame();
  await game.button('Play again').click();
  await game.button('Random').click();
  await game.ready();
  await expect(game.part('hint')).toHaveCount(0);
});

test('music waits to be asked for, effects sound in play, and Mute stops them', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (at) {
      window.tones++;
      start.call(this, at);
    };
  });
  const tones = () => page.evaluate(() => window.tones);
  await game.play();
  expect(await tones()).toBe(0);
  await game.button('Random').click();
  await expect.poll(tones).toBe(1);
  await game.chooseSettings('Play music');
  await expect.poll(tones).toBeGreaterThan(4);

  await game.chooseSettings('Mute');
  const before = await tones();
  await game.ready();
  await game.exchange('A1');
  expect(await tones()).toBe(before);
});

test('Play is not refused when the grid in Settings is too small for the fleet', async ({
  game,
  page,
}) => {
  await game.play('Russian');
  await page.goto('/');
  await game.chooseSettings('5');
  await expect(game.button('Play')).toHaveAccessibleDescription(/^Russian 8 × 8/);
  await game.button('Play').click();
  await expect(game.part('own-board').getByRole('gridcell')).toHaveCount(64);

  await page.goto('/');
  await game.button('New game').click();
  for (const name of [/^Classic 5 × 5/, /^Grand 6 × 6/])
    await expect(page.getByRole('radio', { name })).toBeVisible();
  await page.getByRole('radio', { name: /^Custom/ }).check();
  await page.getByRole('radio', { name: '5', exact: true }).check();
  await game.button('One more Dreadnought').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('too long for 5 × 5');
  await expect(game.button('Start')).toBeDisabled();
});
