import { readLanguage } from '@battleship/words/files';
import { englishOn } from './english';
import { expect, test } from './fixtures';

const { battle, home, newGame, placement, replay, result, term } = readLanguage('es').messages;

test('the search for English finds it in a text, a label and the title', async ({ game, page }) => {
  await game.play();
  await page.evaluate(() => (document.title = 'Waiting for you'));
  const found = (await englishOn(page, 'es')).join('\n');
  for (const text of ['"Place your fleet"', '"Destroyer, length', '"Waiting for you"'])
    expect(found).toContain(text);
});

test.describe('a browser set to Spanish', () => {
  test.use({ locale: 'es-MX' });

  test('plays a whole match and reviews it, and meets no English', async ({ game, page }) => {
    const expectNoEnglish = async (step) =>
      expect.soft(await englishOn(page, 'es'), step).toEqual([]);
    await game.arriveWith({ pace: 'instant' });
    await page.goto('/');
    await expect(game.part('play')).toContainText(home.play);
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
    await expectNoEnglish('home');

    await game.button(home.newGame).click();
    await page.getByRole('radio', { name: new RegExp(`^${term['preset.junior']} \\d`) }).check();
    await expectNoEnglish('new game');
    await game.button(newGame.start).click();

    await expect(game.part('ready')).toHaveText(placement.ready);
    await expectNoEnglish('placement');
    await game.button(placement.random).click();
    await expect(game.part('ready')).toBeEnabled();
    await expectNoEnglish('fleet placed');
    await game.part('ready').click();

    await expect(game.part('turn')).toHaveText(battle['turn.own']);
    await game.fightToTheEnd(async ([square]) => {
      await game.square('enemy', square).click();
      await expectNoEnglish(`aiming at ${square}`);
      await game.part('fire').click();
    }, 'es');
    await expect(game.part('score')).toBeVisible();
    await expect(page.getByText(result['figures.waiting'])).toHaveCount(0);
    await expect(page.locator('.cdk-live-announcer-element')).not.toBeEmpty();
    await expectNoEnglish('result');

    await page.getByRole('link', { name: result.review, exact: true }).click();
    await expect(game.part('summary')).toBeVisible();
    await expectNoEnglish('review');
    await page.getByRole('radio', { name: replay.moves, exact: true }).check();
    await game.part('move').last().click();
    await expectNoEnglish('replay');
  });
});
