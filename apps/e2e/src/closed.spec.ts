import { violationsOn } from './axe';
import { expect, test } from './fixtures';
import { ask, PASSWORD } from './people';

test.use({ serverFlags: ['--members-code=Blue Peter'] });

test('a closed server shows an invitation only after signing up with its code', async ({
  game,
  another,
}) => {
  const host = await another();
  await ask(host, 'POST', 'accounts', {
    name: 'Anne',
    password: PASSWORD,
    membersCode: 'Blue Peter',
  });
  const { code } = await ask(host, 'POST', 'matches', { preset: 'classic' });

  const { page } = game;
  await page.goto(`/join/${code}`);
  await expect(page.getByText('To join, you need the members’ code')).toBeVisible();
  await expect(page.getByText('Anne')).toBeHidden();
  expect(await violationsOn(page)).toEqual([]);

  await game.button('Sign up').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Mary');
  await dialog.getByLabel('Password').fill(PASSWORD);
  await dialog.getByLabel('Members’ code').fill('red peter');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('not the members’ code');
  await dialog.getByLabel('Members’ code').fill('blue peter');
  await page.keyboard.press('Enter');
  await game.button('I have saved it').click();
  await expect(page.getByText('Anne').first()).toBeVisible();

  await page.goto('/');
  await game.button('Sign out').click();
  await expect(page.getByText('To join, you need the members’ code')).toBeVisible();
});
