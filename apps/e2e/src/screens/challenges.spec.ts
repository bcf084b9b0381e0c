import { expect, test } from '../fixtures';
import { HeadlessPlayer } from '../headless-player';
import { signUp } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

test('a busy lobby and the terms of a challenge fit', async ({ game, page, server }) => {
  await signUp(game, LONG_NAMES[0]);
  const [one, other] = await Promise.all(
    LONG_NAMES.slice(1, 3).map((name) => HeadlessPlayer.signUp(server.url, name)),
  );
  const bots = await Promise.all(LONG_NAMES.slice(3, 5).map((name) => one.makeBot(name)));
  for (const bot of bots) await bot.comeOnline();
  await one.challenge({ preset: 'classic', rules: { contact: 'forbidden', size: 12 } });
  await other.challenge({ preset: 'tabletop', rated: true, rules: { clockSeconds: 600 } });
  await other.seek('sprint');
  for (const playerId of [undefined, other.player.id])
    await game.ask('POST', 'challenges', { playerId, preset: 'sprint' });

  await page.goto('/');
  await page.getByText('2 open challenges').waitFor();
  await expectToFit(page, 'home-about', game.part('play'));
  await page.goto('/play');
  await expect(game.part('challenges').getByRole('listitem')).toHaveCount(4);
  await expectToFit(page, 'lobby-busy', page.getByRole('link', { name: /^Quick match Classic/ }));
  await game.button(`Accept the challenge of ${LONG_NAMES[1]}`).click();
  await expectToFit(page, 'challenge-offer', game.button('Accept and play'));
  for (const player of [one, other, ...bots]) player.leave();
});

test('sending a challenge and waiting for its answer fit', async ({ game, page, server }) => {
  const bot = await (await HeadlessPlayer.signUp(server.url, 'Anne')).makeBot(LONG_NAMES[3]);
  await bot.comeOnline();
  await page.goto('/play');
  await game.button(`Challenge ${LONG_NAMES[3]}`).click();
  await expectToFit(page, 'challenge-dialog', game.button('Send challenge'));
  await game.button('Send challenge').click();
  await page.getByRole('heading', { name: /^Waiting for/ }).waitFor();
  await expectToFit(page, 'challenge-waiting', game.button('Withdraw'));
  await game.button('Withdraw').click();
  await expectToFit(page, 'challenge-over', game.button('Challenge again'));
  bot.leave();
});
