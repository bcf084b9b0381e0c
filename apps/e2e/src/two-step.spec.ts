import { readFileSync } from 'node:fs';
import { authenticator, turnOnTwoStep, WRONG_CODE } from './authenticator';
import { expect, test } from './fixtures';
import { BUTTON, LABEL, PART } from './names';
import { becomeAdmin, PASSWORD, signUp } from './set-up';

const link = ({ page }, name) => page.getByRole('link', { name, exact: true });
const heading = ({ page }) => page.getByRole('heading', { level: 1 });
const appCode = ({ page }) => page.getByRole('textbox', { name: /^Code from the app/ });
const spareCode = ({ page }) => page.getByRole('textbox', { name: /^Spare code/ });

/** From the set-up page as it opens, to where the app has the key. */
async function pair(game) {
  await expect(heading(game)).toHaveText('Two-step sign-in');
  await game.page.getByLabel('Password, to prove it is you').fill(PASSWORD);
  await game.button('Begin').click();
  const key = await game.part('two-step-key').innerText();
  expect(key).toMatch(/^([A-Z2-7]{4} ){7}[A-Z2-7]{4}$/);
  const secret = key.replaceAll(' ', '');
  await expect(link(game, 'Open in the app')).toHaveAttribute(
    'href',
    new RegExp(`^otpauth://totp/.*secret=${secret}`),
  );
  return authenticator(secret);
}

async function shownSpareCodes(game) {
  const codes = game.part('spare-codes').getByRole('listitem');
  await expect(codes).toHaveCount(10);
  return codes.allInnerTexts();
}

test('a player sets up two-step sign-in, signs in and recovers with it, and turns it off', async ({
  game,
  page,
}) => {
  const account = { name: 'Grace', password: PASSWORD };
  const { recoveryCode } = await game.ask('POST', 'accounts', account);
  await page.goto('/account');
  await link(game, 'Set it up').click();
  const app = await pair(game);

  // The server turns it on, and its reply is lost.
  await page.route(
    '**/two-step/confirm',
    async (route) => {
      await game.ask('POST', 'me/two-step/confirm', route.request().postDataJSON());
      await route.abort();
    },
    { times: 1 },
  );
  await appCode(game).fill(app.now().replace(/.../, ' $& '));
  await game.button('Turn on').click();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await game.button('Turn on').click();
  const spares = await shownSpareCodes(game);
  await page.keyboard.press('Escape');
  const download = page.waitForEvent('download');
  await game.button('Download').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(spares.join('\n'));
  await game.button('I have saved them').click();
  await expect(page.getByRole('main')).toContainText('It is on. You have 10 spare codes left.');

  await game.fromMenu('Sign out');
  await page.getByRole('banner').getByRole('button', { name: 'Sign in' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel(LABEL.name).fill('Grace');
  await dialog.getByLabel(LABEL.password).fill(PASSWORD);
  await expect(appCode(game)).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(appCode(game)).toBeFocused();
  await expect(appCode(game)).toHaveAttribute('inputmode', 'numeric');
  await expect(dialog.getByRole('alert')).toHaveCount(0);
  await appCode(game).fill(WRONG_CODE);
  await dialog.getByRole('button', { name: 'Sign in' }).click();
  await expect(dialog.getByRole('alert')).toContainText('That code is wrong');
  await expect(appCode(game)).toBeFocused();
  await appCode(game).fill(app.next());
  await page.keyboard.press('Enter');
  await expect(game.part(PART.playerName)).toHaveText('Grace');

  await game.fromMenu('Sign out');
  await page.getByRole('banner').getByRole('button', { name: 'Sign in' }).click();
  await game.button('I forgot my password').click();
  await dialog.getByLabel(LABEL.name).fill('Grace');
  await dialog.getByLabel('Recovery code').fill(recoveryCode);
  await dialog.getByLabel('New password').fill('a better one');
  await game.button('Reset password').click();
  await game.button('No phone? Use a spare code').click();
  await expect(spareCode(game)).toBeFocused();
  await expect(dialog).toContainText('ask whoever runs this server');
  await spareCode(game).fill(spares[0].toLowerCase());
  await page.keyboard.press('Enter');
  await game.button(BUTTON.saved).click();

  const prove = async (action, code) => {
    await game.button(action).click();
    await page.getByLabel('Password, to prove it is you').fill('a better one');
    await appCode(game).fill(code);
    await page.keyboard.press('Enter');
  };
  await page.goto('/account/two-step');
  await expect(page.getByRole('main')).toContainText('You have 9 spare codes left.');
  await prove('Get new spare codes', spares[1]);
  const renewed = await shownSpareCodes(game);
  expect(renewed).not.toContain(spares[2]);
  await game.button('I have saved them').click();
  await prove('Turn off', renewed[0]);
  await expect(page.getByRole('main')).toContainText('It is off.');
});

test('staff are asked to set it up and then made to, and a reset link does not get round it', async ({
  game: second,
  page,
  another,
  server,
}) => {
  const first = await another();
  await becomeAdmin(second, server, 'Second');
  await page.goto('/admin/reports');
  await expect(heading(second)).toHaveText('Reports');
  await expect(link(second, 'Set up two-step sign-in')).toBeVisible();

  await becomeAdmin(first, server, 'First');
  await turnOnTwoStep(first);
  await first.ask('PATCH', 'admin/settings', { staffTwoStep: true });
  await link(second, 'Players').click();
  await expect(heading(second)).toHaveText('Two-step sign-in is required');
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await link(second, 'Set up two-step sign-in').click();
  const app = await pair(second);
  await appCode(second).fill(app.now());
  await second.button('Turn on').click();
  await second.button('I have saved them').click();
  await link(second, 'Back to admin').click();
  await expect(heading(second)).toHaveText('Players');
  await expect(link(second, 'Set up two-step sign-in')).toHaveCount(0);

  await second.button('Sign out').click();
  // Until then, the field for a name is the list's search box.
  await expect(heading(second)).toHaveText('Staff only');
  await page.getByLabel(LABEL.name).fill('Second');
  await page.getByLabel(LABEL.password).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await appCode(second).fill(app.next());
  await page.keyboard.press('Enter');
  await expect(heading(second)).toHaveText('Players');

  // The first admin's browser goes to a player.
  await first.ask('DELETE', 'sessions/current');
  const { id } = await signUp(first, 'Grace');
  const { spareCodes } = await turnOnTwoStep(first);
  await page.goto(`/admin/players/${id}`);
  await expect(second.part('two-step')).toHaveText('On');
  const reset = await second.ask('POST', `admin/players/${id}/reset-link`, { reason: 'Forgot it' });
  await first.page.goto(reset.link);
  await first.page.getByLabel('New password').fill('a second chance');
  await first.button('Set password').click();
  await appCode(first).fill(spareCodes[0]);
  await first.page.keyboard.press('Enter');
  await expect(first.part('recovery-code')).toBeVisible();
});
