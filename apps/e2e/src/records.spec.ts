import { expect, test } from './fixtures';
import { deploy, exchangeShots } from './people';
import { signUp } from './set-up';

test('a quick match is listed and rated, and shows on profiles and the leaderboard', async ({
  game,
  page,
  another,
}) => {
  const [other, onlooker] = [await another(), await another()];
  const [winner, loser] = ['<i>Ada</i>', '韩梅梅'];
  await signUp(game, winner);
  await signUp(other, loser);
  await page.goto('/');
  await page.getByRole('link', { name: 'Quick match' }).click();
  await other.page.goto('/quick');
  await expect(game.part('rival')).toHaveText(new RegExp(`^${loser}\\s*1500\\?$`));
  await exchangeShots(await deploy(game, other));
  await expect(game.part('clock')).toHaveText(/^0:[2-4]\d$/);

  await onlooker.page.goto('/watch');
  await onlooker.part('live-matches').getByRole('link', { name: winner }).click();
  await other.button('Resign').click();
  await other.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(game.part('rating-change')).toHaveText('Rating 1541 (+41).');
  await expect(onlooker.part('headline')).toHaveText(`${winner} wins`);

  await page.goto('/leaderboards');
  await expect(game.part('leaders').getByRole('row', { name: loser })).toContainText('1459?');
  await page.getByRole('link', { name: winner }).click();
  await expect(game.part('rating')).toHaveText('1541');
  await expect(page.getByRole('img', { name: 'From 1500 to 1541 over one duel' })).toBeVisible();
  await expect(game.part('history')).toContainText(
    new RegExp(`Won\\s*${loser}.*Rated Classic.*\\+41`),
  );
  await expect(game.part('hiding-map').getByRole('gridcell', { name: /, 100%$/ })).toHaveCount(17);

  await other.page.goto(page.url());
  await expect(other.button('Report')).toBeVisible();
  await expect(other.part('hiding-map')).toHaveCount(0);
});

test('a quick match with nobody there can be cancelled, and offers the AI after 15 s', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await page.goto('/quick');
  await expect(page.getByRole('main')).toContainText('As a guest you play unrated');
  await page.getByRole('link', { name: 'Cancel' }).click();
  await page.getByRole('link', { name: 'Quick match' }).click();
  await expect(page.getByRole('main')).toContainText('Looking for a rival');
  await expect(game.button('Play the Officer instead')).toHaveCount(0);
  await page.clock.fastForward(15_000);
  await game.button('Play the Officer instead').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Classic · Officer');
});

test('a date is written as the reader’s locale writes it', async ({ game, page, another }) => {
  await signUp(game, 'Ada');
  await page.goto('/');
  await game.part('player-name').click();
  await expect(page.getByRole('main')).toContainText(/At sea since \d+ [A-Z][a-z]+ \d{4}/);

  const hungarian = await another({ locale: 'hu-HU' });
  await hungarian.page.goto(page.url());
  await expect(hungarian.page.getByRole('main')).toContainText(/At sea since \d{4}\. \S+\. \d+\./);
});
