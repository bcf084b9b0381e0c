import { expect, test } from '../fixtures';
import { cutOff, putSaved, savedEntry } from '../on-device';
import { expectToFit, LONG_NAMES } from './fit';

test.use({ hasTouch: true });

test('a match on this device fits, with its result, replay and lists', async ({ game, page }) => {
  await game.arriveWith({ pace: 'instant' });
  await cutOff(page);
  await game.play();
  await game.button('Random').click();
  await expectToFit(page, 'device-placement', game.part('ready'));
  await game.ready();
  await game.exchange('A1');
  await game.endGame();
  await expectToFit(page, 'device-result', game.part('play-again'));
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByLabel('Heat map')).toBeEnabled();
  await expectToFit(page, 'device-replay');

  await page.goBack();
  await game.part('play-again').click();
  await game.button('Random').click();
  await game.ready();
  await expectToFit(page, 'device-battle', game.part('fire'));

  await putSaved(page, 'matches', [
    savedEntry('two', { kind: 'pass', ai: null, names: LONG_NAMES.slice(1, 3) }),
    ['broken', null],
  ]);
  await page.goto('/');
  await expect(game.part('saved-match').first()).toBeVisible();
  await expectToFit(page, 'device-home', game.part('play'));
  await page.goto('/local');
  await expect(game.part('saved-match')).toHaveCount(3);
  await expectToFit(page, 'device-list');
});
