import { expect, test } from '../fixtures';
import { becomeAdmin } from '../set-up';
import { TournamentField } from '../tournament-field';
import { expectToFillScreen, expectToFit, LONG_NAMES } from './fit';

/** In Latin, which is not taken for English that was left untranslated. */
const filler = (length) =>
  'Navigare necesse est, vivere non est necesse. '.repeat(50).slice(0, length);

test.use({
  serverFlags: [
    '--site-name=Wolfeschlegelsteinhausen Marinegymnasium',
    '--accent=#ffff00',
    `--contact=https://example.org/${'w'.repeat(180)}`,
    `--house-rules=${filler(900)}\n\n${'W'.repeat(100)}\n${filler(990)}`,
    `--privacy-note=${filler(2000)}`,
    `--announcement=${filler(300)}`,
    `--announcement-ends=${new Date(Date.now() + 86_400_000).toISOString()}`,
  ],
});

test('the host’s longest texts fit the site’s pages', async ({ game, page, server }) => {
  test.slow();
  await page.goto('/');
  await expect(game.part('announcement')).toBeVisible();
  await expectToFit(page, 'own-home', game.part('play'));
  await game.fromMenu('About this site');
  await expect(game.part('privacyNote')).toBeVisible();
  await expectToFit(page, 'own-about');
  await game.button('Sign up').click();
  await expect(page.getByRole('dialog').getByRole('link')).toHaveAttribute('href', '/about');
  await game.button('Cancel').click();

  await becomeAdmin(game, server, LONG_NAMES[0]);
  await page.goto('/console/audit');
  await expect(page).toHaveTitle('Audit · Wolfeschlegelsteinhausen Marinegymnasium admin');
  await expectToFit(page, 'own-admin');
});

test('they fit a battle and the big screens', async ({ game, page, server }) => {
  test.slow();
  await game.startBattle();
  await expectToFit(page, 'own-battle', game.part('fire'));

  await becomeAdmin(game, server, LONG_NAMES[0]);
  await page.goto('/party');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Marinegymnasium');
  await expect(game.part('room-code')).toBeVisible();
  await expectToFillScreen(page, 'own-party');

  const field = await new TournamentField(game, server).open({ name: 'Regatta', format: 'swiss' });
  await page.goto(`/tournaments/${field.id}/screen`);
  await expect(page.getByRole('banner')).toContainText('Marinegymnasium');
  await expectToFillScreen(page, 'own-tournament');
});
