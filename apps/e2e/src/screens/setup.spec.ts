import { PRESETS } from '@battleship/engine';
import { expect, test } from '../fixtures';
import { expectToFit, LONG_NAMES } from './fit';

test.use({ hasTouch: true });

async function placeUnder(game, preset) {
  const { id } = await game.ask('POST', 'matches', { preset, ai: ['admiral'] });
  await game.page.goto(`/match/${id}`);
  await expect(game.part('ready')).toBeVisible();
}

test('placement fits', async ({ game, page }) => {
  await game.ask('POST', 'guests');
  await placeUnder(game, 'classic');
  await expectToFit(page, 'placement-classic', game.part('ready'));
  for (const preset of ['russian', 'grand']) {
    await placeUnder(game, preset);
    await game.part('random').click();
    await expectToFit(page, `placement-${preset}`, game.part('ready'));
  }
});

test('the layouts’ dialog fits', async ({ game, page }) => {
  await game.ask('POST', 'guests');
  await placeUnder(game, 'classic');
  for (const [col, size] of [12, 10, 10].entries()) {
    await game.ask('POST', 'me/layouts', {
      name: `${LONG_NAMES[col]}Plan`,
      rules: { ...PRESETS.classic.rules, size },
      layout: [0, 2, 4, 6, 8].map((row) => ({ row, col: 2 * col, direction: 'across' })),
    });
  }
  await game.part('random').click();
  await game.button('Layouts').click();
  await page.getByLabel('Save this fleet as').fill(LONG_NAMES[2]);
  await game.button('Save').click();
  await expect(game.part('saved-layout')).toHaveCount(4);
  await game.button(`Delete ${LONG_NAMES[2]}`).click();
  await expectToFit(page, 'layouts', game.button('Close'));
});

test('New game fits', async ({ game, page }) => {
  await page.goto('/');
  await game.button('New game').click();
  await expectToFit(page, 'new-game', game.button('Start'));
  await page.getByRole('radio', { name: /^Custom/ }).check();
  await game.button('One more Gunboat').click();
  await expectToFit(page, 'new-game-custom', game.button('Start'));
});

test('/terminal fits', async ({ game, page }) => {
  await page.goto('/terminal');
  const screen = game.part('terminal').locator('.xterm-rows');
  for (const title of ['Enter begins', 'Play the AI', 'Mission Setup', 'Briefing', 'Placement']) {
    await expect(screen).toContainText(title);
    await page.keyboard.press('Enter');
  }
  await expect(screen).toContainText('PLAYER TURN');
  await expectToFit(page, 'terminal', game.button('Enter'));
  await game.button('Quit').tap();
  await expectToFit(page, 'terminal-left', game.button('Start again'));
});
