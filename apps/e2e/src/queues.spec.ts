import { expect, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { signUp } from './set-up';

const searchers = async (game) => (await game.ask('GET', 'lobby')).searching;
const openMatchOf = async (player) => (await player.ask('GET', 'me/matches')).open[0];

test('the search goes on against the AI and through a reload, and offers the rival', async ({
  game,
  page,
  server,
}) => {
  const rival = await HeadlessPlayer.signUp(server.url, 'Mary');
  await signUp(game, 'Anne');
  await page.goto('/quick?queue=sprint');
  await game.button('Play the Officer meanwhile').click();
  await game.button('Random').click();
  await page.reload();
  await expect(game.part('search-chip')).toHaveText('Looking for a Sprint rival…');
  await game.ready();
  await expect(game.part('clock')).toHaveText(/^0:(10|0\d)$/);
  const [aiMatch, board] = [page.url(), await game.part('enemy-board').boundingBox()];

  await rival.seek('sprint');
  await expect(game.part('rival-offer')).toHaveText(
    /Mary\s*Rival found\s*1500\?\s*(60|[3-5]\d) s left/,
  );
  expect(await game.part('enemy-board').boundingBox()).toEqual(board);
  await game.button('Join').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sprint · Rated');
  await expect(game.part('rival-offer')).toHaveCount(0);

  await page.goto(aiMatch);
  await expect(game.part('turn')).toHaveText('Your turn');
  await expect(game.part('clock')).toHaveText(/^0:(10|09)$/);
  await expect(game.part('search-chip')).toHaveCount(0);
});

test('a rival who is declined is free at once, and can search in the same queue', async ({
  game,
  page,
  another,
}) => {
  const other = await another();
  await page.goto('/quick');
  await page.getByRole('radio', { name: 'Sprint' }).check();
  await expect.poll(() => searchers(game)).toEqual({ classic: 0, sprint: 1 });
  await page.getByRole('navigation').getByRole('link', { name: 'Watch' }).click();
  await other.page.goto('/quick?queue=sprint');
  await game.button('No thanks').click();
  await expect(other.part('verdict')).toHaveText('Aborted');
  await expect(page.getByRole('complementary', { name: 'Quick match' })).toHaveCount(0);
  await other.page.getByRole('link', { name: 'New rival' }).click();
  await expect(other.page.getByRole('radio', { name: 'Sprint' })).toBeChecked();
});

test('an offer goes when the rival leaves, and a search when it is cancelled or unseen', async ({
  game,
  page,
  server,
}) => {
  const rival = await HeadlessPlayer.signUp(server.url, 'Mary');
  const expectSearchers = (classic) =>
    expect.poll(() => searchers(game)).toEqual({ classic, sprint: 0 });
  const searchFromWatch = async () => {
    await page.goto('/quick');
    await expectSearchers(1);
    await page.getByRole('navigation').getByRole('link', { name: 'Watch' }).click();
    await expect(game.part('search-chip')).toBeVisible();
  };
  await signUp(game, 'Anne');
  await searchFromWatch();
  await rival.seek();
  await expect(game.part('rival-offer')).toContainText('Mary');
  await rival.send((await openMatchOf(rival)).id, { type: 'resign' });
  await expect(game.part('search-chip')).toHaveText('Looking for a Classic rival…');
  await expectSearchers(1);

  await game.setHidden(true);
  await expectSearchers(0);
  await game.setHidden(false);
  await expectSearchers(1);
  await game.button('Cancel the search').click();
  await expectSearchers(0);

  await searchFromWatch();
  await game.fromMenu('Sign out');
  await expect(game.part('search-chip')).toHaveCount(0);
  await expectSearchers(0);
});

test('an offer goes once the match is opened in another tab', async ({ game, page, server }) => {
  const rival = await HeadlessPlayer.signUp(server.url, 'Mary');
  await page.goto('/quick');
  await game.button('Play the Officer meanwhile').click();
  await expect(game.part('search-chip')).toBeVisible();
  await rival.seek();
  await expect(game.part('rival-offer')).toContainText('Mary');
  await page.reload();
  await expect(game.part('rival-offer')).toContainText('Mary');
  await (await page.context().newPage()).goto(`/match/${(await openMatchOf(rival)).id}`);
  await expect(page.getByRole('complementary', { name: 'Quick match' })).toHaveCount(0);
});

test('Sprint keeps its clock when it is chosen in New game', async ({ game, page }) => {
  await game.play('Sprint');
  await expect(game.part('clock')).toHaveText(/^(2:00|1:[3-5]\d)$/);
  await game.button('Random').click();
  await game.ready();
  await expect(game.part('clock')).toHaveText(/^0:(10|0\d)$/);
  await expect(game.part('enemy-board').getByRole('gridcell')).toHaveCount(64);

  await page.setViewportSize({ width: 390, height: 844 });
  const topOf = async (locator) => (await locator.boundingBox()).y;
  const home = page.getByRole('link', { name: 'Home' });
  expect(await topOf(page.locator('bs-match-actions'))).toBe(await topOf(home));
});
