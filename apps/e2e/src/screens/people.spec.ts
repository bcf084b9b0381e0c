import { expect, test } from '../fixtures';
import { HeadlessPlayer } from '../headless-player';
import { QuickDuel } from '../quick-duel';
import { PASSWORD } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

test('People, and what a profile offers, fit', async ({ game, page, server }) => {
  test.slow();
  await page.goto('/people');
  await expectToFit(page, 'people-empty', page.getByRole('link', { name: 'Find a rival' }));

  const players = await Promise.all(
    LONG_NAMES.map((name) => HeadlessPlayer.signUp(server.url, name)),
  );
  const [me, pest, rival, playing, friend, away] = players;
  const { player: bot } = await away.ask('POST', 'me/bots', { name: 'WWWMMMWWWMMMWWWMMMWW' });
  const duel = await (await QuickDuel.begin(me, rival)).skirmish(2);
  await duel.resign(rival);
  await friend.watch(duel.id);
  await QuickDuel.pair(playing, pest);
  for (const { id } of [friend.player, playing.player, bot])
    await me.ask('PUT', `me/follows/${id}`);
  await me.ask('PUT', `me/blocks/${pest.player.id}`);
  await game.ask('POST', 'sessions', { name: LONG_NAMES[0], password: PASSWORD });

  await page.goto('/people');
  await expect(game.part('followed').getByRole('listitem')).toHaveText([
    /Online/,
    /Playing/,
    /Bot\s*Offline/,
  ]);
  await expect(game.part('rivals').getByRole('listitem')).toContainText([LONG_NAMES[2]]);
  await expectToFit(page, 'people', game.part('followed').getByRole('button').first());
  await page.getByRole('searchbox').fill('m');
  await expect(game.part('found').getByRole('listitem')).toHaveCount(5);
  await expectToFit(page, 'people-search');

  await page.goto(`/players/${rival.player.id}`);
  await expect(game.part('head-to-head')).toContainText('You lead');
  await expectToFit(page, 'profile-rival', game.button('Challenge'));

  await page.goto(`/players/${bot.id}`);
  await expect(game.part('owner')).toHaveText(new RegExp(`Run by\\s*${LONG_NAMES[5]}`));
  await game.button('More').click();
  await game.button('Block').click();
  const confirm = page.getByRole('dialog').getByRole('button', { name: 'Block' });
  await expectToFit(page, 'block', confirm);
  await confirm.click();
  await expectToFit(page, 'profile-blocked-bot', game.button('Unblock'));
  for (const player of players) player.leave();
});
