import { expect, PHONE, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { misfits } from './screens/misfits';
import { PASSWORD, seatDuel, signUp } from './set-up';

const navigation = (page) => page.getByRole('navigation', { name: 'Site' });
const openIds = async (game) => (await game.ask('GET', 'me/matches')).open.map(({ id }) => id);
const drawingOf = (face) =>
  face
    .locator('path')
    .evaluateAll((paths) => paths.map((path) => path.outerHTML.match(/ d=.*/)[0]));

test('every page outside a match has the same navigation, which says where it is', async ({
  game,
  page,
}) => {
  const { id } = await signUp(game, 'Anne');
  for (const [path, current] of [
    ['', ['Home']],
    ['play', ['Play']],
    ['quick', ['Play']],
    ['join', ['Play']],
    ['daily', ['Daily']],
    ['watch', ['Watch']],
    ['replay', ['Watch']],
    ['people', ['People']],
    ['leaderboards?board=admiral', ['People']],
    [`players/${id}`, ['People']],
    ['account', []],
  ]) {
    await page.goto(`/${path}`);
    await expect(navigation(page).getByRole('link')).toHaveText([
      'Home',
      'Play',
      'Daily',
      'Tournaments',
      'Watch',
      'People',
    ]);
    await expect(navigation(page).locator('[aria-current]')).toHaveText(current);
    await expect(game.part('player-name')).toHaveText('Anne');
  }
  await game.play();
  await expect(navigation(page)).toHaveCount(0);
});

test('the navigation is at the foot of a phone, and has room for six parts and an inbox', async ({
  game,
  page,
}) => {
  await game.ask('POST', 'guests');
  await page.goto('/');
  await game.part('player-name').waitFor();
  for (const width of [320, 390, 640, 800, 844, 960, 1060, 1200]) {
    await page.setViewportSize({ width, height: 600 });
    expect(await page.evaluate(misfits), `at ${width}`).toEqual([]);
    const { x, y, height, width: across } = await navigation(page).boundingBox();
    const corner = await page.getByTitle('Your profile').boundingBox();
    expect([y + height === 600, x + across <= corner.x]).toEqual([width < 800, width >= 800]);
  }
});

test('the menu works by keyboard, and gives the focus back', async ({ game, page }) => {
  await page.goto('/watch');
  await game.button('Menu').press('Enter');
  await game.button('Settings').waitFor();
  await page.keyboard.press('Tab');
  await expect(game.button('Settings')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'Settings' }).waitFor();
  await page.keyboard.press('Escape');
  await expect(game.button('Menu')).toBeFocused();
  await game.button('Menu').press('Enter');
  await expect(game.button('Menu')).toHaveAttribute('aria-expanded', 'true');
  await page.keyboard.press('Escape');
  await expect(game.button('Settings')).toHaveCount(0);
});

test('a guest who signs in from the bar goes on searching, as the account', async ({
  game,
  page,
  server,
}) => {
  await HeadlessPlayer.signUp(server.url, 'Anne');
  await page.goto('/quick');
  await game.part('player-name').waitFor();
  await game.button('Sign in').click();
  await page.getByLabel('Name', { exact: true }).fill('Anne');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(game.part('player-name')).toHaveText('Anne');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await (await HeadlessPlayer.signUp(server.url, 'Mary')).seek();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Classic · Rated');
});

test('a late answer to Play takes nobody off the page that they went to', async ({
  game,
  page,
}) => {
  await game.ask('POST', 'guests');
  await page.goto('/');
  const asked = new Promise((hold) => void page.route('**/api/matches', hold));
  await game.part('play').click();
  const request = await asked;
  await navigation(page).getByRole('link', { name: 'People' }).click();
  await expect(page).toHaveURL('/people');
  await Promise.all([page.waitForResponse('**/api/matches'), request.continue()]);
  await navigation(page).getByRole('link', { name: 'Home' }).click();
  await expect(game.part('resume')).toHaveCount(1);
  await page.goBack();
  await expect(page).toHaveURL('/people');
});

test('Home puts a person who waits first, and shows the rest when asked', async ({
  another,
  server,
}) => {
  const phone = await another(PHONE);
  await signUp(phone, 'Anne');
  await seatDuel(phone, await HeadlessPlayer.signUp(server.url, 'Mary'));
  for (const level of ['recruit', 'officer', 'captain'])
    await phone.ask('POST', 'matches', { preset: 'classic', ai: [level] });
  await phone.page.goto('/');
  await expect(phone.part('resume')).toHaveText([/Mary.*Your turn/, /Captain/, /Officer/]);
  const [waiting, play] = [phone.part('resume').last(), phone.part('play')];
  expect((await waiting.boundingBox()).y).toBeLessThan((await play.boundingBox()).y);
  await phone.button('Show all 4').tap();
  await expect(phone.part('resume')).toHaveCount(4);
});

test('matches that never began do not pile up, and can be dismissed', async ({ game, page }) => {
  await game.play();
  const [first] = await openIds(game);
  await game.play();
  expect(await openIds(game)).toEqual([first]);

  await page.goto('/play');
  await page.getByRole('button', { name: /^Admiral/ }).click();
  await game.part('ready').waitFor();
  await page.goto('/');
  await expect(game.part('play')).toHaveAccessibleDescription(/against the Admiral$/);
  await page.getByRole('button', { name: /^Dismiss: Admiral/ }).click();
  await expect(game.part('resume')).toHaveText([/^Officer/]);
  expect(await game.ask('GET', 'me/matches')).toMatchObject({
    open: [{ id: first }],
    stats: { played: 0 },
  });
});

test('a Home that is out of date dismisses no battle', async ({ game, page, supervise }) => {
  await game.play();
  const stale = supervise(await page.context().newPage());
  // With no socket it hears no news.
  await stale.page.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await stale.page.route(/socket\.io/, (route) => route.abort());
  await stale.page.goto('/');
  await stale.part('resume').waitFor();
  await game.button('Random').click();
  await game.ready();
  await stale.page.getByRole('button', { name: /^Dismiss/ }).click();
  await expect(stale.page.getByRole('alert')).toBeVisible();
  await expect(stale.part('resume')).toContainText('In battle');
  await game.exchange('A1');
});

test('a flag is chosen by keyboard, and a rival sees it', async ({ game, page, another }) => {
  const rival = await another();
  await signUp(game, 'Anne');
  await seatDuel(game, rival);
  await page.goto('/');
  await game.fromMenu('Flag and account');
  const choice = (group, name) =>
    page.getByRole('group', { name: group, exact: true }).getByRole('radio', { name, exact: true });
  await choice('Pattern', 'Anchor').press('Space');
  await choice('Background', 'Orange').press('Space');
  await choice('Colour of the pattern', 'Black').press('Space');
  await choice('Background', 'Black').press('Space');
  await expect(choice('Colour of the pattern', 'Orange')).toBeChecked();
  await game.button('Fly this flag').press('Enter');
  await expect(
    page.getByRole('status').and(page.getByText('Your flag is flying.', { exact: true })),
  ).toBeVisible();
  const flag = { pattern: 'anchor', field: 'black', charge: 'orange' };
  expect((await game.ask('GET', 'me')).player.flag).toEqual(flag);

  const drawing = await drawingOf(game.part('flag-draft'));
  expect(await drawingOf(page.getByTitle('Your profile'))).toEqual(drawing);
  await rival.page.goto('/');
  await expect.poll(() => drawingOf(rival.part('resume').locator('bs-face'))).toEqual(drawing);
});
