import { expect, test } from '../fixtures';
import { HeadlessPlayer } from '../headless-player';
import { loseParty, loseToAi } from '../losses';
import { QuickDuel } from '../quick-duel';
import { PASSWORD, signUp } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

test('the places fit while they are empty', async ({ game, page }) => {
  test.slow();
  const { id } = await signUp(game, LONG_NAMES[2]);
  const link = (name) => page.getByRole('main').getByRole('link', { name });
  await page.goto('/watch');
  await expectToFit(page, 'watch-empty', link('Start a quick match'));
  await page.goto('/leaderboards');
  await expectToFit(page, 'leaderboards-empty', link('Play a quick match'));
  await page.goto(`/players/${id}`);
  await expect(link('Change your flag')).toHaveAttribute('href', '/account');
  await expectToFit(page, 'profile-empty', link('Play a match'));
});

test('the places fit when they are full', async ({ game, page, server }) => {
  test.slow();
  const players = [];
  for (const name of LONG_NAMES) players.push(await HeadlessPlayer.signUp(server.url, name));
  const [me, ...rivals] = players;
  await loseToAi(me, 'officer');
  await loseParty(rivals[0], [me, ...rivals.slice(2)]);
  for (const [at, rival] of rivals.slice(0, 4).entries()) {
    const duel = await (await QuickDuel.begin(me, rival)).skirmish(16 + 9 * at);
    await duel.resign(at === 2 ? me : rival);
  }
  await QuickDuel.pair(rivals[3], rivals[4]);
  await (await QuickDuel.begin(rivals[1], rivals[2])).skirmish(41);

  await game.ask('POST', 'sessions', { name: LONG_NAMES[0], password: PASSWORD });
  await page.goto('/watch');
  await expect(game.part('live-matches').getByRole('link')).toHaveCount(2);
  await expect(game.part('recent-matches').getByRole('link')).toHaveCount(4);
  await expectToFit(page, 'watch');

  await page.goto('/quick');
  await expect(game.part('live-matches')).toBeVisible();
  await expectToFit(page, 'quick', game.button('Play the Officer meanwhile'));
  await page.getByRole('link', { name: 'Cancel' }).click();

  await page.goto('/leaderboards');
  await expect(game.part('leaders').getByRole('link')).toHaveCount(5);
  await expectToFit(page, 'leaderboards');
  await page.getByRole('link', { name: 'Officer' }).click();
  await expect(game.part('leaders').getByRole('link')).toHaveText([/You\s*0 won, 1 lost\s*0%/]);

  await page.goto(`/players/${me.player.id}`);
  await expect(game.part('hiding-map')).toBeVisible();
  await expect(game.part('history').getByRole('img')).toHaveCount(5 * 2 + 4);
  await expectToFit(page, 'profile-own');

  await page.goto(`/players/${rivals[1].player.id}`);
  await game.button('More').click();
  await expectToFit(page, 'profile-other', game.button('Report'));
  await game.button('Report').click();
  await expectToFit(page, 'report', game.button('Send report'));
});
