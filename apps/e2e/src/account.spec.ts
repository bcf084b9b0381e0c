import { expect, test } from './fixtures';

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

  await game.button('Sign up').click();
  await submit(page, 'Sign up', { Name: name, Password: 'short' });
  await expect(page.getByRole('alert')).toHaveText('The password must have 8 to 200 characters.');
  await submit(page, 'Sign up', { Password: 'long enough' });
  await game.button('I have saved it').click();
  await expect(game.part('player-name')).toHaveText(name);

  await game.button('Sign out').click();
  await expect(game.button('Sign in')).toBeVisible();
  await expect(game.part('resume')).toHaveCount(0);
  await page.goto(address);
  await expect(page.getByRole('main')).toContainText('somebody else’s match');

  await page.goto('/');
  await game.button('Sign in').click();
  await submit(page, 'Sign in', { Name: name.toUpperCase(), Password: 'long enough' });
  await game.part('resume').click();
  await expect.poll(() => game.boardOf('own')).toEqual(board);
});

test('the recovery code resets a forgotten password', async ({ game, page }) => {
  await page.goto('/');
  await game.button('Sign up').click();
  await submit(page, 'Sign up', { Name: '李雷', Password: 'soon forgotten' });
  const code = await game.part('recovery-code').innerText();
  await game.button('I have saved it').click();
  await game.button('Sign out').click();

  await game.button('Sign in').click();
  await game.button('I forgot my password').click();
  await submit(page, 'Reset password', {
    Name: '李雷',
    'Recovery code': code,
    'New password': 'a better one',
  });
  await game.button('I have saved it').click();
  await expect(game.part('player-name')).toHaveText('李雷');
});
