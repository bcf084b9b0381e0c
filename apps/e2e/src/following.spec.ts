import { expect, PHONE, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { QuickDuel } from './quick-duel';
import { scriptedDuel } from './scripted-duel';
import { seatDuel, signUp } from './set-up';

const signUpAll = (server, ...names) =>
  Promise.all(names.map((name) => HeadlessPlayer.signUp(server.url, name)));
const rowsOf = (game, list) => game.part(list).getByRole('listitem');

test('two who have played find each other again, and one challenges the other', async ({
  game,
  page,
  server,
}) => {
  await game.arriveWith({ pace: 'instant', muted: true });
  await signUp(game, 'Anne');
  const [mary] = await signUpAll(server, 'Mary');
  const duel = await scriptedDuel(game, mary);
  await duel.trade('A1', 'B1');
  await mary.send(duel.id, { type: 'resign' });
  await game.button('Follow').click();
  await expect(game.button('Following')).toBeVisible();

  await page.goto('/people');
  await expect(rowsOf(game, 'followed')).toHaveText([/Mary\s*Online/]);
  await expect(game.part('rivals')).toHaveCount(0);
  await game.part('followed').getByRole('link').click();
  await expect(game.part('head-to-head')).toHaveText(/1 – 0\s*You lead/);
  await game.button('Challenge').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Send challenge' }).click();
  await expect(page).toHaveURL(/\/challenge\//);
  expect((await mary.ask('GET', 'me/inbox')).items[0]).toMatchObject({
    type: 'challenge',
    player: { name: 'Anne' },
  });
  mary.leave();
});

test('a newcomer searches by keyboard, follows, and comes back to the same results', async ({
  game,
  page,
  server,
}) => {
  await signUpAll(server, 'Joanna', 'Ann Bonny', '<b>Mary</b>');
  await page.goto('/leaderboards');
  await page.getByRole('main').getByRole('link', { name: 'People' }).click();
  const field = page.getByRole('searchbox');
  await field.fill('<B>');
  await expect(rowsOf(game, 'found')).toHaveText([/<b>Mary<\/b>/]);
  await field.fill('zz');
  await expect(page.getByText('Nobody has that name.')).toBeVisible();
  await field.fill(' ANN');
  await expect(rowsOf(game, 'found')).toHaveText([/Ann Bonny/, /Joanna/]);
  await expect(field).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(game.button('Follow Ann Bonny')).toHaveAttribute('aria-pressed', 'true');

  await page.getByRole('link', { name: 'Ann Bonny' }).click();
  await expect(game.button('Following')).toBeVisible();
  await page.goBack();
  await expect(rowsOf(game, 'found')).toHaveCount(2);
  await field.clear();
  await expect(rowsOf(game, 'followed')).toHaveText([/Ann Bonny\s*Offline/]);
  await page.getByRole('main').getByRole('link', { name: 'Leaderboards' }).click();
  await expect(page).toHaveURL('/leaderboards');
});

test('the list is kept up to date, and on a phone moves no line until asked', async ({
  another,
  server,
}) => {
  const phone = await another(PHONE);
  const [anne, mary, zoe] = await signUpAll(server, 'Anne', 'Mary', 'Zoe');
  await phone.ask('POST', 'guests');
  for (const { player } of [anne, zoe]) await phone.ask('PUT', `me/follows/${player.id}`);
  await phone.page.goto('/people');
  await expect(rowsOf(phone, 'followed')).toHaveText([/Anne\s*Offline/, /Zoe\s*Offline/]);
  const before = await phone.button('Challenge Zoe').boundingBox();

  const { id } = await QuickDuel.pair(zoe, mary);
  await expect(rowsOf(phone, 'followed')).toHaveText([/Anne\s*Offline/, /Zoe\s*Playing/]);
  expect(await phone.button('Challenge Zoe').boundingBox()).toEqual(before);
  await phone.button('Online first').click();
  await expect(rowsOf(phone, 'followed')).toHaveText([/Zoe/, /Anne/]);
  await phone.page.getByRole('link', { name: 'Watch Zoe' }).click();
  await expect(phone.page).toHaveURL(`/match/${id}`);
  for (const player of [mary, zoe]) player.leave();
});

test('a rival is blocked from the match, and unblocked under People', async ({
  game,
  page,
  server,
}) => {
  const [mary] = await signUpAll(server, 'Mary');
  await page.goto(`/match/${await seatDuel(game, mary)}`);
  await game.button('Signal or report').click();
  await page.getByRole('menuitem', { name: 'Block' }).click();
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText('Block Mary');
  await game.button('Block').click();
  await expect(game.part('rival-state')).toContainText('Blocked');

  await page.goto('/people');
  await game.button('Unblock Mary').click();
  await expect(game.part('blocked')).toHaveCount(0);
  expect(await game.ask('GET', 'me/blocks')).toEqual({ players: [] });
});

test('an account chooses who may challenge it, and is told if that was not saved', async ({
  another,
  game,
  page,
}) => {
  const { id } = await signUp(game, 'Anne');
  await page.goto('/account');
  const choice = (name) => page.getByRole('radio', { name, exact: true });
  await choice('Accounts').check();
  await expect(page.getByText('Your choice is saved.')).toBeVisible();
  await page.route('**/api/me/privacy', (route) => route.abort(), { times: 1 });
  await choice('Nobody').click();
  await expect(page.locator('bs-privacy').getByRole('alert')).toBeVisible();
  await expect(choice('Accounts')).toBeChecked();

  const guest = await another();
  await guest.ask('POST', 'guests');
  await guest.page.goto(`/players/${id}`);
  await expect(guest.button('Challenge')).toBeDisabled();
  await expect(guest.page.getByText('They do not take challenges from you.')).toBeVisible();
});
