import { expect, test } from './fixtures';
import { LABEL, PART } from './names';
import { deploy, meet } from './people';
import { becomeAdmin, PASSWORD, signUp } from './set-up';

const nameField = ({ page }) => page.getByRole('textbox', { name: 'Name' });
/** Changes the cookie with no word to any tab, as one that was asleep would find it. */
const switchQuietly = (game, name) => game.ask('POST', 'sessions', { name, password: PASSWORD });

async function signIn({ page }, name) {
  await page.getByLabel(LABEL.name).fill(name);
  await page.getByLabel(LABEL.password).fill(PASSWORD);
  await page.locator('form').getByRole('button', { name: 'Sign in' }).click();
}

test('every tab follows a sign-in, and drops a question that was meant for the last player', async ({
  game,
  page,
  another,
  supervise,
}) => {
  await signUp(await another(), 'Mary');
  await game.ask('POST', 'guests', { name: 'Anne' });
  await page.goto('/account');
  await game.button('Delete my account').click();
  await expect(page.getByRole('dialog')).toBeVisible();

  const other = supervise(await page.context().newPage());
  await other.page.goto('/');
  await other.button('Sign in').click();
  await signIn(other, 'Mary');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(nameField(game)).toHaveValue('Mary');
  await expect(page.locator('bs-switch-notice').getByRole('status')).toHaveText(
    'This browser is now signed in as Mary.',
  );

  await nameField(game).fill('Mary Read');
  await game.button('Change name').click();
  await expect(other.part(PART.playerName)).toHaveText('Mary Read');
  await other.fromMenu('Sign out');
  await expect(page.getByRole('main')).toContainText('You are not signed in.');
});

test('a tab that missed the change does nothing to the other player', async ({
  game,
  page,
  another,
}) => {
  await signUp(await another(), 'Mary');
  await signUp(game, 'Anne');
  await page.goto('/account');
  await expect(game.part('sessions').getByRole('listitem')).toHaveCount(1);
  await nameField(game).fill('Anne Bonny');
  await switchQuietly(game, 'Mary');
  await game.button('Change name').click();
  await expect(page.locator('bs-switch-notice').getByRole('status')).toHaveText(
    'This browser is now signed in as Mary.',
  );
  await expect(nameField(game)).toHaveValue('Mary');
  expect((await game.ask('GET', 'me')).player.name).toBe('Mary');
});

test('a match that is open in one tab is shown as the player who signs in on another', async ({
  game,
  page,
  another,
  supervise,
}) => {
  const rival = await another();
  await signUp(await another(), 'Mary');
  await signUp(game, 'Anne');
  await meet(game, rival);
  await deploy(game, rival);
  const other = supervise(await page.context().newPage());
  await other.page.goto('/admin');
  await signIn(other, 'Mary');
  await expect(game.part('headline')).toHaveText(/ to fire$/);
  await expect(page.locator('bs-board bs-ship')).toHaveCount(0);
});

test('the admin pages act only for the member of staff whom they show', async ({
  game,
  page,
  another,
  server,
}) => {
  await becomeAdmin(await another(), server, 'Second');
  await becomeAdmin(game, server, 'First');
  const { id } = await signUp(await another(), 'Mary');
  await page.goto(`/admin/players/${id}`);
  await game.button('Ban').click();
  await page.getByLabel(LABEL.reason).fill('From the first');
  await switchQuietly(game, 'Second');
  await page.getByRole('dialog').getByRole('button', { name: 'Ban' }).click();
  await expect(page.getByRole('banner')).toContainText('Second');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await game.ask('GET', `admin/players/${id}`)).player.ban).toBeNull();
});

test('a command that waits for the connection is not sent as the next player', async ({
  game,
  page,
  another,
  server,
}) => {
  const rival = await another();
  await signUp(game, 'Anne');
  await signUp(rival, 'Mary');
  const id = await meet(game, rival);
  await deploy(game, rival);
  await server.kill();
  await expect(game.part('connection')).toContainText('Connection lost');
  await game.button('Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await page.context().addCookies(await rival.page.context().cookies());
  await server.start();
  await expect(page.getByText('This browser is now signed in as Mary.')).toBeVisible();
  await expect(game.part('turn')).toHaveText(/ turn$/);
  expect((await game.ask('GET', 'me/matches')).open).toMatchObject([{ id }]);
});
