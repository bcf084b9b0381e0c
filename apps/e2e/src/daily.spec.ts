import { expect, PHONE, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { farFromUtc, fireInHunt, scout } from './hunts';
import { becomeAdmin, PASSWORD } from './set-up';

const { timezoneId, dateIn } = farFromUtc();
test.use({ timezoneId });

const figuresIn = (part) => part.locator('dd');

test('a guest hunts today’s fleet, shares it, keeps the streak and plays the archive', async ({
  game,
  page,
  server,
  another,
  baseURL,
}) => {
  const today = dateIn(0);
  const { ships, water } = await scout(server, today);
  const mary = await HeadlessPlayer.signUp(server.url, 'Mary');
  const marysHunt = await fireInHunt(mary, today, [...water.slice(0, 5), ...ships]);
  const link = (name) => page.getByRole('link', { name, exact: true });
  const day = (date) => page.locator(`[data-date="${date}"]`);

  await test.step('a newcomer starts from Home, and the hunt outlasts a reload', async () => {
    await page.goto('/');
    await game.part('hunt-card').click();
    await game.square('enemy', water[0]).click();
    await expect(game.part('fire')).toHaveText(`Fire at ${water[0]}`);
    const place = await game.part('enemy-board').boundingBox();
    await game.square('enemy', water[0]).click();
    await game.fire(ships[0]);
    expect(await game.part('enemy-board').boundingBox()).toEqual(place);
    await expect(game.part('own-board')).toHaveCount(0);
    await page.goBack();
    await expect(game.part('hunt-card')).toContainText('2 shots so far');
    await expect(game.part('resume')).toHaveCount(0);
    await game.part('hunt-card').click();
    await game.part('tally').waitFor();
    await page.reload();
    await expect(figuresIn(game.part('tally'))).toHaveText(['2', '1/17', '5']);
  });

  const hunt = new URL(page.url()).pathname;
  const replay = hunt.replace('match', 'replay');

  const friend = await another({ ...PHONE, timezoneId, locale: 'en-GB' });

  await test.step('a friend is kept out until they give up, and may then watch', async () => {
    await friend.page.goto(hunt);
    await expect(friend.part('embargo')).toContainText('everybody hunts the same fleet');
    await expect(friend.page.locator('bs-board')).toHaveCount(0);
    await friend.page.goto(`/replay/${marysHunt}`);
    await friend.page.getByRole('link', { name: 'Play this hunt' }).tap();
    await friend.button('Match menu').tap();
    await friend.button('Give up').click();
    await expect(friend.page.getByRole('dialog')).toContainText('will not count for your streak');
    await friend.page.getByRole('dialog').getByRole('button', { name: 'Give up' }).press('Enter');
    await expect(friend.part('verdict')).toHaveText('Hunt over');
    await expect(friend.shipsOn('enemy')).toHaveCount(5);
    await expect(friend.button('Share')).toHaveCount(0);
    await friend.page.goto(hunt);
    await expect(friend.part('headline')).toHaveText(/is hunting$/);
  });

  await test.step('shots that are ordered without a pause all land', async () => {
    await page.getByLabel('One tap fires').check();
    await game.square('enemy', water[1]).click();
    await game.type(ships.slice(1).join('\n'));
    await expect(game.part('headline')).toHaveText(/sank it in 19 shots$/);
    await expect(friend.part('headline')).toHaveText(/sank it in 19 shots$/);
    await expect(game.part('place')).toHaveText(
      'You are 1st of 2, and did better than 100% of the others.',
    );
    await expect(game.part('histogram').getByRole('listitem')).toHaveText([
      /15 to 19 shots: 1 hunter/,
      /20 to 24 shots: 1 hunter/,
    ]);
    await expect(game.part('seals')).toContainText('Fair play');
    await expect(game.part('next-hunt')).toHaveText(/^Next hunt in (\d+ h )?\d+ min$/);
  });

  await test.step('Share copies the figures, and no square', async () => {
    const { admiralShots } = (await game.ask('GET', `daily/${today}`)).result;
    const figures = figuresIn(game.part('figures'));
    await expect(figures).toHaveText(['19', String(admiralShots), /%$/, '1']);
    const lines = [
      `Battleship daily hunt, ${new Date(today).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' })}`,
      `Sunk in 19 shots (the Admiral: ${admiralShots})`,
      `Accuracy: ${await figures.nth(2).textContent()}`,
      'Streak: 1 day',
      `${baseURL}/daily`,
    ].join('\n');
    await game.button('Share').click();
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('Copied');
    await page.keyboard.press('Escape');
    await page.evaluate(() =>
      document.body.appendChild(document.createElement('textarea')).focus(),
    );
    await page.keyboard.press('ControlOrMeta+V');
    await expect(page.locator('body > textarea')).toHaveValue(lines);
  });

  await test.step('signing up keeps the streak, and those followed are listed', async () => {
    await game.part('keep-streak').getByRole('button', { name: 'Sign up' }).click();
    await page.getByLabel('Name', { exact: true }).fill('Anne');
    await page.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await game.button('I have saved it').click();
    await expect(game.part('headline')).toHaveText('Anne sank it in 19 shots');
    await expect(game.button('Sign in')).toHaveCount(0);
    await game.ask('PUT', `me/follows/${mary.player.id}`);
    await game.setHidden(false);
    await expect(game.part('followed').getByRole('listitem')).toHaveText([
      /Anne.*19 shots/,
      /Mary.*22 shots/,
    ]);
    await expect(game.part('followed-place')).toHaveText('You are 1st of 2.');
  });

  await test.step('the replay has one board, says who can open it, and opens as a file', async () => {
    await link('Replay').click();
    await expect(page).toHaveURL(new RegExp(replay));
    await expect(game.part('summary')).toContainText('Anne sank the fleet in 19 shots');
    await expect(page.locator('bs-board')).toHaveCount(1);
    await expect(game.button('Play on from here')).toHaveCount(0);
    await game.button('Share').click();
    await expect(page.getByRole('dialog')).toContainText('opens only for those whose own hunt');
    await page.keyboard.press('Escape');
    const saving = page.waitForEvent('download');
    await link('Export').press('Enter');
    const file = await (await saving).path();
    await page.goto('/replay');
    await page.locator('input[type=file]').setInputFiles(file);
    await expect(game.part('summary')).toContainText('Anne sank the fleet in 19 shots');
    await expect(game.part('seals')).toContainText('Fair play');
  });

  await test.step('the calendar leads by keyboard to the archive, which is no streak', async () => {
    const earlier = dateIn(-35);
    const fleet = await scout(server, earlier);
    await link('Daily').click();
    await expect(figuresIn(game.part('daily-figures'))).toHaveText(['1', '1', '1', '19']);
    await expect(day(today)).toHaveAccessibleName(/: sunk in 19 shots$/);
    await expect(day(today)).toHaveAttribute('href', hunt);
    await day(today).press('ArrowRight');
    await expect(day(today)).toBeFocused();
    for (let week = 1; week <= 5; week++) {
      await page.keyboard.press('ArrowUp');
      await expect(day(dateIn(-7 * week))).toBeFocused();
    }
    await page.keyboard.press('Enter');
    await expect(game.part('day')).toContainText('It counts for no streak');
    expect((await game.ask('GET', `daily/${earlier}`)).mine).toBeNull();
    await game.button('Start the hunt').click();
    await expect(game.part('hunt-date')).toContainText('Archive');
    await game.type(fleet.ships.join('\n'));
    await expect(game.part('place')).toContainText('not counted');
    await expect(link('That day’s puzzle')).toHaveAttribute('href', `/solitaire/daily/${earlier}`);
    await link('Today’s hunt').click();
    await expect(figuresIn(game.part('daily-figures'))).toHaveText(['1', '1', '2', '19']);
  });

  await test.step('a tab moves on at midnight, and says what works offline', async () => {
    await page.clock.setFixedTime(Date.now() + 24 * 3_600_000);
    await game.setHidden(false);
    await expect(page.locator('time')).toHaveAttribute('datetime', dateIn(1));
    await expect(link('Start the hunt')).toHaveAttribute('href', `/daily/${dateIn(1)}`);
    await server.kill();
    await game.setHidden(false);
    await expect(game.part('todays-hunt')).toContainText('The puzzles work without it');
    await expect(page.getByRole('link', { name: /^Endless puzzles/ })).toBeVisible();
  });
});

test.describe('where midnight comes long before a date is over', () => {
  test.use({ timezoneId: 'UTC' });

  test('a hunt that midnight overtook is found again, and a void takes its streak', async ({
    game,
    page,
    server,
  }) => {
    const date = new Date().toISOString().slice(0, 10);
    const { ships } = await scout(server, date);
    await game.ask('POST', 'guests');
    const { id } = await game.ask('POST', 'daily', { date });
    await page.clock.setFixedTime(`${date}T23:59:00Z`);
    await page.goto('/daily');
    await expect(page.getByRole('link', { name: 'Continue the hunt' })).toBeVisible();
    await page.clock.setFixedTime(Date.parse(`${date}T23:59:00Z`) + 120_000);
    await game.setHidden(false);
    await page.getByRole('link', { name: 'Finish yesterday’s hunt' }).click();
    await game.part('tally').waitFor();
    await page.clock.setFixedTime(`${date}T23:59:00Z`);
    await game.setHidden(false);
    await game.type(ships.join('\n'));
    const streak = figuresIn(game.part('figures')).last();
    await expect(streak).toHaveText('1');

    const admin = new HeadlessPlayer(server.url);
    await becomeAdmin(admin, server, 'Grace');
    await admin.send(await fireInHunt(admin, date, []), { type: 'resign' });
    await admin.ask('POST', `admin/matches/${id}/void`, { reason: 'Not one miss.' });
    await expect(game.part('detail')).toContainText('Staff voided this hunt');
    await expect(streak).toHaveText('0');
    await expect(game.part('place')).toHaveText('Nobody has sunk it yet.');
  });
});
