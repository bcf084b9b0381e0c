import { expect, test } from '../fixtures';
import {
  firstToFire,
  missAt,
  placeFrom,
  startPassAndPlay,
  takeOver,
  typeHits,
} from '../pass-and-play';
import { expectToFit, LONG_NAMES } from './fit';

test.use({ hasTouch: true });

test('pass and play fits, on the smallest grid', async ({ game, page }) => {
  await game.arriveWith({ pace: 'instant' });
  await page.goto('/play');
  await startPassAndPlay(game, [LONG_NAMES[2], LONG_NAMES[0]], /^Junior/, '10 min', 'Best of 3');
  await page.goBack();
  await page.getByRole('button', { name: /^Pass and play/ }).click();
  await expect(page.getByLabel('Name of player 1')).toHaveValue(LONG_NAMES[2]);
  await expectToFit(page, 'pass-players', game.button('Start'));
  await page.goForward();

  await takeOver(game);
  await game.type('A1');
  await expectToFit(page, 'pass-placement', game.part('ready'));
  await placeFrom(game, ['C1', 'E1']);
  await takeOver(game);
  await placeFrom(game, ['A1', 'C1', 'E1']);
  await firstToFire(game);
  for (const label of ['C1', 'C2']) await game.exchange(label);
  await missAt(game, 'D4');
  await expectToFit(page, 'pass-hand-over', game.part('take-over'));
  await takeOver(game);
  await game.fire('A1');
  await expectToFit(page, 'pass-battle', game.part('fire'));
  await typeHits(game, ['A2', 'A3', 'C1', 'C2', 'E1', 'E2']);
  await expect(game.part('verdict')).toBeVisible();
  await expectToFit(page, 'pass-result', game.part('play-again'));
});
