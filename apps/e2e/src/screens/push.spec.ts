import { expect } from '../fixtures';
import { test } from '../push-stand-in';
import { expectToFit } from './fit';

test('Settings fits with all that the switch for notifications can say', async ({
  game,
  page,
  pushing,
}) => {
  pushing.canSubscribe = false;
  await page.goto('/');
  await game.fromMenu('Settings');
  await page.getByLabel('Notify me on this device').click();
  await expect(game.button('Notify me when it is closed too')).toBeInViewport();
  await expectToFit(page, 'settings-push', game.button('Done'));
});
