import { expect, test } from '../fixtures';
import { cutOff } from '../on-device';
import { expectToFit } from './fit';

const HELPED =
  'The Admiral remembered: you hid like this in 2 earlier matches. It never sees a hidden ship.';

/** Three skirmishes with one layout, of which the last goes on until the admiral has fired. */
async function hideAlikeThrice(game) {
  const { page } = game;
  await game.arriveWith({ pace: 'instant', muted: true });
  await page.goto('/');
  await game.button('New game').click();
  const admiral = page.getByRole('radio', { name: /^Admiral/ });
  await expect(admiral).toHaveAccessibleDescription(/remembers how you played/);
  await admiral.check();
  await page.getByRole('radio', { name: /^Skirmish \d/ }).check();
  await game.button('Start').click();
  for (const isLast of [false, false, true]) {
    await expect(game.square('own', 'A1')).toBeFocused();
    await game.type('b2\nd5\ng3');
    await game.ready();
    if (isLast) await game.exchange('A1');
    await game.endGame();
    await expect(game.part('memory-note')).toHaveText(isLast ? [HELPED] : []);
    if (!isLast) await game.part('play-again').click();
  }
}

test('the admiral says that it remembers, and when that has helped', async ({
  game,
  page,
  another,
}) => {
  await hideAlikeThrice(game);
  await expectToFit(page, 'result-remembered', game.part('play-again'));

  const onlooker = await another();
  await onlooker.page.goto(page.url().replace('/match/', '/replay/'));
  await expect(onlooker.part('memory-note')).toContainText('its rival hid like this in 2 earlier');

  await game.part('play-again').click();
  await expect(game.button('Last layout')).toBeEnabled();
  await expect(page.getByText('The Admiral remembers where you hid before.')).toBeVisible();
});

test('the admiral remembers on a device with no server', async ({ game, page }) => {
  await cutOff(page);
  await hideAlikeThrice(game);
  await expect(page).toHaveURL(/\/local\//);
  await page.reload();
  await expect(game.part('memory-note')).toHaveText(HELPED);
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('heading', { name: 'Replay' })).toBeVisible();
  await expect(game.part('memory-note')).toHaveText(HELPED);
});
