import { dailyPuzzle, generate } from '@battleship/solitaire';
import { expect } from './fixtures';
import { cutOff, test, visitOnce } from './installed-app';
import { markShips, pathOf, square, squaresToMark } from './puzzles';

const TUESDAY = '2026-03-03';

test.use({ timezoneId: 'Pacific/Auckland' });

test('solitaire is made, hinted at, reloaded and solved with no network', async ({
  game,
  page,
  context,
  server,
}) => {
  const daily = generate(dailyPuzzle(TUESDAY));
  const [first, ...rest] = squaresToMark(daily);
  // It is still Monday in UTC.
  await page.clock.setFixedTime(`${TUESDAY}T09:00:00+13:00`);
  await visitOnce(game);
  await cutOff(context, server);

  await page.goto('/solitaire');
  await expect(game.part('puzzle-card')).toContainText(/8 × 8 · Easy\s*Not started/);
  await page.getByRole('radio', { name: '10 × 10' }).check();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await game.part('new-puzzle').click();
  await expect(page.getByRole('banner')).toContainText('10 × 10 · Hard');
  await game.part('hint').click();
  await expect(game.button('Apply')).toBeVisible();
  await page.goBack();
  await expect(game.part('new-puzzle')).toBeVisible();

  // A friend's link to today's puzzle is the daily one too.
  await page.goto(pathOf(daily));
  await expect(page.getByRole('heading', { name: 'Daily puzzle' })).toBeVisible();
  await markShips(page, [first]);
  await page.goto('/solitaire');
  await expect(game.part('puzzle-card')).toContainText('2% marked');
  await game.part('puzzle-card').click();
  await expect(page).toHaveURL(pathOf(daily));
  expect((await page.reload()).fromServiceWorker()).toBe(true);
  await expect(square(page, first)).toHaveAttribute('data-mark', 'ship');
  await markShips(page, rest);
  await expect(game.part('solved')).toContainText('That is your best time!');
  await page.goto('/solitaire');
  await expect(game.part('puzzle-card')).toContainText(/Solved in \d+:\d\d/);

  await page.goto('/solitaire/daily/2026-03-02');
  await expect(page).toHaveURL(pathOf(generate(dailyPuzzle('2026-03-02'))));
});
