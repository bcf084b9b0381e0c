import { test } from '../fixtures';
import { HeadlessPlayer } from '../headless-player';
import { seatDuel, signUp } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

test('a newcomer’s Home, Play and dialogs fit', async ({ game, page }) => {
  const inDialog = (name) => page.getByRole('dialog').getByRole('button', { name, exact: true });
  await page.goto('/');
  await game.button('Sign in').waitFor();
  await game.part('hunt-card').waitFor();
  await expectToFit(page, 'home-new', game.part('play'));
  await game.button('Sign up').click();
  await expectToFit(page, 'sign-up', inDialog('Sign up'));
  await inDialog('I have an account').click();
  await expectToFit(page, 'sign-in', inDialog('Sign in'));
  await inDialog('I forgot my password').click();
  await expectToFit(page, 'recover', inDialog('Reset password'));
  await page.keyboard.press('Escape');
  await game.fromMenu('Settings');
  await expectToFit(page, 'settings', inDialog('Done'));
  await page.goto('/play');
  await expectToFit(page, 'play', page.getByRole('link', { name: /^Quick match Classic/ }));
  await page.goto('/reset#token');
  await expectToFit(page, 'reset', game.button('Set password'));
});

test('a busy player’s Home, menu and account fit', async ({ game, page, server }) => {
  await signUp(game, LONG_NAMES[0]);
  await game.ask('POST', 'me/tokens', { name: LONG_NAMES[2].repeat(2) });
  await game.ask('POST', 'matches', { preset: 'party' });
  await game.ask('POST', 'matches', { preset: 'salvo' });
  await game.ask('POST', 'matches', { preset: 'tabletop', ai: ['admiral'] });
  await game.arriveWith({ pace: 'instant' });
  await game.startBattle();
  await game.exchange('E5');
  for (const name of LONG_NAMES.slice(1, 3)) {
    const request = { preset: 'classic', rules: { clockSeconds: 600 } };
    await seatDuel(game, await HeadlessPlayer.signUp(server.url, name), request);
  }
  await page.goto('/');
  await game.button('Show all 5').waitFor();
  await expectToFit(page, 'home-busy', game.part('play'));
  await game.button('Show all 5').click();
  await page.getByText('Your party rooms').click();
  await game.button('Menu').click();
  await expectToFit(page, 'home-all', game.button('Sign out'));
  await page.goto('/account');
  await game.part('tokens').waitFor();
  await expectToFit(page, 'account');
});

test.describe('on a closed server', () => {
  test.use({ serverFlags: ['--members-code=blue peter'] });

  test('the gate fits', async ({ game, page }) => {
    await page.goto('/');
    await page.getByText('This server is for members').waitFor();
    await expectToFit(page, 'members-gate', game.button('Sign in'));
  });
});
