import { authenticator } from '../authenticator';
import { expect, test } from '../fixtures';
import { LABEL } from '../names';
import { PASSWORD, signUp } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

test('the screens of two-step sign-in fit', async ({ game, page }) => {
  test.slow();
  await signUp(game, LONG_NAMES[0]);
  await page.goto('/account/two-step');
  await page.getByLabel(LABEL.password).fill(PASSWORD);
  await game.button('Begin').click();
  const key = await game.part('two-step-key').innerText();
  await expectToFit(page, 'two-step-pairing');

  await page.getByLabel('Code from the app').fill(authenticator(key.replaceAll(' ', '')).now());
  await game.button('Turn on').click();
  await expect(game.part('spare-codes')).toBeVisible();
  await expectToFit(page, 'two-step-spare-codes');

  await game.button('I have saved them').click();
  await expect(game.button('Turn off')).toBeVisible();
  await expectToFit(page, 'two-step-on');

  await game.fromMenu('Sign out');
  await page.getByRole('banner').getByRole('button', { name: 'Sign in' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel(LABEL.name).fill(LONG_NAMES[0]);
  await dialog.getByLabel(LABEL.password).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await game.button('No phone? Use a spare code').click();
  await expectToFit(page, 'two-step-sign-in', dialog.getByRole('button', { name: 'Sign in' }));
});
