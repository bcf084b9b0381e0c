import { expect, test } from './fixtures';
import { BUTTON, LABEL, PART } from './names';
import { PASSWORD, signUp } from './set-up';

async function submit(page, title, fields) {
  const dialog = page.getByRole('dialog');
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text);
  await dialog.getByRole('button', { name: title }).click();
}

test('an account keeps the match that it began as a guest', async ({ game, page }) => {
  const name = '<b>Zoë</b>';
  await game.startBattle();
  await game.exchange('C3');
  const [address, board] = [page.url(), await game.boardOf('own')];
  await page.getByRole('link', { name: 'Home' }).click();

  await game.button(BUTTON.signUp).click();
  await submit(page, BUTTON.signUp, { [LABEL.name]: name, [LABEL.password]: 'short' });
  await expect(page.getByRole('alert')).toHaveText('The password must have 8 to 200 characters.');
  await submit(page, BUTTON.signUp, { [LABEL.password]: 'long enough' });
  await game.button(BUTTON.saved).click();
  await expect(game.part(PART.playerName)).toHaveText(name);

  await game.button('Sign out').click();
  await expect(game.button('Sign in')).toBeVisible();
  await expect(game.part('resume')).toHaveCount(0);
  await page.goto(address);
  await expect(game.part('headline')).toHaveText(`${name} to fire`);
  await expect(page.locator('bs-board bs-ship')).toHaveCount(0);

  await page.goto('/');
  await game.button('Sign in').click();
  await submit(page, 'Sign in', {
    [LABEL.name]: name.toUpperCase(),
    [LABEL.password]: 'long enough',
  });
  await game.part('resume').click();
  await expect.poll(() => game.boardOf('own')).toEqual(board);
});

test('the recovery code resets a forgotten password', async ({ game, page }) => {
  await page.goto('/');
  await game.button(BUTTON.signUp).click();
  await submit(page, BUTTON.signUp, { [LABEL.name]: '李雷', [LABEL.password]: 'soon forgotten' });
  const code = await game.part('recovery-code').innerText();
  await game.button('Copy').click();
  await expect(game.button('Copied')).toBeVisible();
  await game.button(BUTTON.saved).click();
  await expect(page.getByRole('banner')).toBeFocused();
  await game.button('Sign out').click();

  await game.button('Sign in').click();
  await game.button('I forgot my password').click();
  await submit(page, 'Reset password', {
    Name: '李雷',
    'Recovery code': code,
    'New password': 'a better one',
  });
  await game.button(BUTTON.saved).click();
  await expect(game.part(PART.playerName)).toHaveText('李雷');
});

test('a guest who signs in is asked, and brings a match along', async ({ game, page, another }) => {
  await signUp(await another(), 'Grace');
  await game.startBattle();
  const board = await game.boardOf('own');
  await page.getByRole('link', { name: 'Home' }).click();
  await game.part('resume').waitFor();
  await game.button('Sign in').click();
  await expect(page.getByRole('radio', { name: 'Bring them' })).toBeChecked();
  await submit(page, 'Sign in', { [LABEL.name]: 'grace', [LABEL.password]: PASSWORD });
  await expect(game.part(PART.playerName)).toHaveText('Grace');
  await game.part('resume').click();
  await expect.poll(() => game.boardOf('own')).toEqual(board);
});

test('an account is renamed, secured, given a token, downloaded and deleted', async ({
  game,
  page,
  another,
}) => {
  const elsewhere = await another();
  await signUp(game, 'Horatio');
  await elsewhere.ask('POST', 'sessions', { name: 'Horatio', password: PASSWORD });
  await page.goto('/account');
  await page.getByRole('textbox', { name: 'Name' }).fill('Nelson');
  await game.button('Change name').click();
  await expect(page.getByRole('status')).toHaveText('Your name is changed.');

  await expect(game.part('sessions').getByRole('listitem')).toHaveCount(2);
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('kiss me Hardy');
  await game.button('Change password').click();
  await expect(game.part('sessions').getByRole('listitem')).toHaveText([/Chrome on .*This one/]);

  await page.getByLabel('What is it for?').fill('My bot');
  await game.button('Make token').click();
  await expect(page.getByLabel('New token')).toHaveValue(/^[\w-]{43}$/);
  await expect(game.part('tokens')).not.toContainText('last used');
  await game.button('Revoke').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await expect(game.part('tokens').getByRole('listitem')).toHaveCount(0);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download my data' }).click();
  expect((await download).suggestedFilename()).toBe('battleship-data.json');

  await page.getByLabel('Your password').fill('kiss me Hardy');
  await game.button('Delete my account').click();
  await game.button('Delete').click();
  await expect(game.button(BUTTON.signUp)).toBeVisible();
});

test('the API can be browsed, under the same security policy', async ({ game }) => {
  await game.page.goto('/api/docs');
  await expect(game.page.getByText('Make an API token for a bot')).toBeVisible();
});
