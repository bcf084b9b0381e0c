import { expect, test } from './fixtures';

test('a click outside New game closes it only while there is nothing to lose', async ({
  game,
  page,
}) => {
  const dialog = page.getByRole('dialog');
  const clickOutside = () => page.mouse.click(4, 4);
  await page.goto('/');
  await game.button('New game').click();
  await expect(dialog.locator('bs-face')).toHaveCount(4);
  await clickOutside();
  await expect(dialog).toHaveCount(0);

  await game.button('New game').press('Enter');
  await page.getByRole('radio', { name: /^Custom/ }).check();
  await game.button('One more Gunboat').click();
  await clickOutside();
  await game.button('Start').click();
  await expect(game.part('dock-ship')).toHaveCount(6);

  await page.goto('/');
  await game.button('New game').click();
  await game.button('One more Gunboat').click();
  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
});
