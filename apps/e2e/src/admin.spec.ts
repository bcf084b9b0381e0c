import { readFileSync } from 'node:fs';
import { violationsOn } from './axe';
import { expect, PHONE, test } from './fixtures';
import { BUTTON, LABEL, LINK, PART, TEXT } from './names';
import { deploy, exchangeShots, meet, resign } from './people';
import { becomeAdmin, PASSWORD, reportStalling, signUp } from './set-up';

const link = ({ page }, name) => page.getByRole('link', { name, exact: true });
const heading = ({ page }) => page.getByRole('heading', { level: 1 });

async function confirm({ page }, action, reason) {
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel(LABEL.reason).fill(reason);
  await dialog.getByRole('button', { name: action, exact: true }).click();
}

test('a report leads to a ban, which both players see', async ({
  game: admin,
  page,
  another,
  server,
}) => {
  const [cheat, victim] = [await another(), await another()];
  await becomeAdmin(admin, server, 'Warden');
  const { id: playerId } = await signUp(cheat, '<b>Slow</b>');
  const matchId = await meet(cheat, victim);
  for (const captain of await deploy(cheat, victim)) await captain.fire('A1');
  await expect(cheat.square('own', 'A1')).not.toHaveAttribute('data-mark', 'open');
  await expect(victim.square('own', 'A1')).not.toHaveAttribute('data-mark', 'open');
  await reportStalling(victim, playerId, matchId);

  await page.goto('/');
  await admin.fromMenu(LINK.admin);
  await link(admin, LINK.reports).click();
  await page
    .getByRole('row', { name: '<b>Slow</b>' })
    .getByRole('link', { name: LINK.stalling })
    .click();
  await expect(admin.part(PART.evidence)).toContainText('reported');
  await admin.button(BUTTON.ban).click();
  await expect(page.getByLabel('For how long').locator(':checked')).toHaveText('A day');
  await confirm(admin, BUTTON.ban, 'Kept the rival waiting');

  const told = /You are banned until .* UTC\. The reason given: Kept the rival waiting/;
  await expect(cheat.page.getByRole('main')).toContainText(told);
  await expect(victim.part(PART.verdict)).toHaveText(TEXT.youWin);
  await expect(victim.button('Rematch')).not.toContainClass('primary');
  await expect(admin.part(PART.status)).toHaveText(TEXT.resolved);
  await expect(page.getByRole('main').locator(':focus')).toHaveCount(1);
  await link(cheat, 'Go home').click();
  await expect(cheat.part('ban')).toHaveText(told);
  await expect(cheat.button(BUTTON.play)).toHaveCount(0);
  await link(victim, 'Exit').click();
  await expect(victim.page.getByText('handled your report about <b>Slow</b>')).toBeVisible();
  await victim.button('Mark as seen').click();
  await expect(victim.part('inbox-item')).toHaveCount(0);

  await link(admin, '<b>Slow</b>').first().click();
  await expect(admin.part('ban')).toContainText('Kept the rival waiting');
  expect(await violationsOn(page)).toEqual([]);
  await admin.button('Lift ban').click();
  await confirm(admin, 'Lift ban', 'Said sorry');
  await admin.button('Password reset link').click();
  await confirm(admin, 'Issue link', 'Forgot it');
  await expect(page.getByRole('heading', { name: 'Done' })).toBeFocused();
  await cheat.page.goto(await page.getByRole('dialog').getByLabel('Link').inputValue());
  await cheat.page.getByLabel('New password').fill('a second chance');
  await cheat.button('Set password').click();
  await cheat.page.setViewportSize({ width: 320, height: 640 });
  await expect(cheat.part('recovery-code')).toHaveText(/^(\w{4}-){4}\w{4}$/);
  await expect(cheat.part('recovery-code')).toBeInViewport({ ratio: 1 });
  await link(cheat, 'I have saved it').click();
  await expect(cheat.part(PART.playerName)).toHaveText('<b>Slow</b>');
});

test('a rewind takes both captains’ boards back, and can be undone', async ({
  game: admin,
  page,
  another,
  server,
}) => {
  const captains = [await another(), await another(PHONE)];
  await becomeAdmin(admin, server, 'Umpire');
  const matchId = await meet(...captains);
  const [first, second] = await deploy(...captains);
  await page.goto(`/admin/matches/${matchId}`);
  const events = page.getByRole('group', { name: LABEL.events });
  await expect(events).toContainText(TEXT.toFire);
  await expect(page.locator('bs-ship')).toHaveCount(0);
  await page.getByLabel('View as').selectOption('all');
  await expect(page.locator('bs-ship')).toHaveCount(10);

  await first.fire('A1');
  await second.fire('B2');
  await expect(events).toContainText('at B2');
  await events.getByRole('button', { name: TEXT.toFire }).first().click();
  await page.getByRole('button', { name: BUTTON.rewindTo }).click();
  await expect(page.getByRole('dialog').getByRole('figure')).toHaveCount(2);
  await expect(page.getByRole('dialog')).toContainText('the match will never count again');
  await confirm(admin, BUTTON.rewind, 'A misclick');
  for (const [captain, square] of [
    [first, 'A1'],
    [second, 'B2'],
  ]) {
    await expect(captain.part('ruling')).toContainText('An admin rewound this match');
    await expect(captain.square('enemy', square)).toHaveAttribute('data-mark', 'open');
    const [bar, notice, screen] = await Promise.all(
      [
        captain.page.getByRole('banner'),
        captain.part('ruling'),
        captain.page.getByRole('main'),
      ].map((part) => part.boundingBox()),
    );
    expect([notice.y, screen.y]).toEqual([bar.y + bar.height, notice.y + notice.height]);
    await expect(captain.part(PART.fire)).toBeInViewport({ ratio: 1 });
  }
  await expect(events.locator('s').first()).toContainText('at A1');
  await first.fire('C3');
  await expect(events).toContainText('at C3');
  expect(await violationsOn(page)).toEqual([]);

  await admin.button('Undo last rewind').click();
  await confirm(admin, 'Undo', 'It was no misclick');
  await expect(first.part('ruling')).toContainText(
    'undid the rewind. Play on, though it will not count',
  );
  await expect(admin.button('Redo last rewind')).toBeVisible();
  await expect(first.square('enemy', 'C3')).toHaveAttribute('data-mark', 'open');
  await expect(second.square('enemy', 'B2')).not.toHaveAttribute('data-mark', 'open');
  await admin.button('End').click();
  await confirm(admin, 'End', 'They could not agree');
  await expect(captains[0].part(PART.verdict)).toHaveText('No contest');
  await expect(captains[0].page.getByRole('list', { name: 'Your ships' })).toBeInViewport({
    ratio: 1,
  });
  await link(admin, 'Audit').click();
  await expect(page.getByRole('row', { name: /Umpire Saw live fleets/ })).toHaveCount(1);
  await expect(page.getByRole('row', { name: /Umpire Rewound .* A misclick/ })).toHaveCount(1);
  await expect(page.getByRole('row', { name: /Umpire Undid a rewind .* no misclick/ })).toHaveCount(
    1,
  );
  await page.setViewportSize(PHONE.viewport);
  await expect(page.getByRole('cell', { name: 'It was no misclick' })).toBeInViewport({ ratio: 1 });
});

test('players never download admin, Back and Forward cross its border, and it can fail alone', async ({
  game,
  page,
  server,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await becomeAdmin(game, server, 'Pilot');
  await page.goto('/');
  await game.button(BUTTON.menu).click();
  await expect(link(game, LINK.admin)).toBeVisible();
  expect(asked.filter((url) => url.includes('/console/'))).toEqual([]);

  await link(game, LINK.admin).click();
  await link(game, 'Players').click();
  await page.getByRole('searchbox').fill('pilot');
  await expect(page).toHaveURL('/admin/players?q=pilot');
  await link(game, 'Pilot').click();
  await expect(heading(game)).toHaveText('Pilot');
  for (const [step, name] of [
    ...['Players', 'Overview', 'Battleship'].map((name) => ['goBack', name]),
    ...['Overview', 'Players'].map((name) => ['goForward', name]),
    ['reload', 'Players'],
  ]) {
    await page[step]();
    await expect(heading(game)).toHaveText(name);
  }
  await expect(page.getByRole('searchbox')).toHaveValue('pilot');
  await expect(page.getByRole('row')).toHaveCount(2);

  await page.route('**/console/main-*', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(
    'could not be loaded. The game is not affected',
  );
  await link(game, 'Home').click();
  await game.button(BUTTON.play).click();
  await expect(game.part(PART.ready)).toBeVisible();
});

test('a new server’s link makes the first admin, and admin runs alone', async ({
  game,
  page,
  server,
}) => {
  const enter = async (button) => {
    await page.getByLabel(LABEL.name).fill('Founder');
    await page.getByLabel(LABEL.password).fill(PASSWORD);
    await page.getByRole('button', { name: button }).click();
  };
  await page.goto(server.setupPath);
  await enter('Sign up');
  await expect(page.getByTestId('recovery-code')).toHaveText(/^(\w{4}-){4}\w{4}$/);
  await page.getByRole('button', { name: 'Make me the admin' }).click();
  await expect(heading(game)).toHaveText('Overview');
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(heading(game)).toHaveText('Staff only');

  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.goto('/console/audit');
  await enter('Sign in');
  await expect(page.getByRole('row', { name: /By the set-up link/ })).toContainText(
    'player → admin',
  );
  await link(game, 'Players').click();
  await expect(page).toHaveURL('/console/players');
  expect(asked.filter((path) => !/^\/(console|api)\//.test(path))).toEqual([]);
});

test('a guest who signs in here is asked about their matches, and keeps them', async ({
  game,
  page,
  another,
  server,
}) => {
  await becomeAdmin(await another(), server, 'Warden');
  await game.startBattle();
  await page.goto('/admin');
  await expect(page.getByRole('radio', { name: 'Bring them' })).toBeChecked();
  await page.getByLabel(LABEL.name).fill('Warden');
  await page.getByLabel(LABEL.password).fill(PASSWORD);
  await game.button('Sign in').click();
  await expect(heading(game)).toHaveText('Overview');
  await page.goto('/');
  await expect(game.part('resume')).toHaveCount(1);
});

test('a report shows a ban, and offers only what its reader may do', async ({
  game: admin,
  page,
  another,
  server,
}) => {
  const second = await another();
  await becomeAdmin(admin, server, 'Warden');
  const { id: playerId } = await signUp(await another(), 'Slow');
  await reportStalling(admin, playerId);
  await admin.ask('POST', `admin/players/${playerId}/ban`, { reason: 'Cheating' });
  await page.goto('/admin/reports');
  await link(admin, LINK.stalling).click();
  await expect(admin.part('ban')).toHaveText('Banned for good: Cheating');
  await expect(admin.button('Dismiss')).toBeVisible();
  await expect(admin.button(BUTTON.ban)).toHaveCount(0);

  await becomeAdmin(second, server, 'Second');
  await page.reload();
  await expect(admin.part('barred')).toContainText('You made this report');
  await expect(admin.button('Dismiss')).toHaveCount(0);
});

test('the list of players is exported, or the page says why not', async ({
  game,
  page,
  server,
}) => {
  await becomeAdmin(game, server, 'Warden');
  await page.goto('/admin/players');
  const download = page.waitForEvent('download');
  await link(game, 'Export CSV').click();
  expect((await download).suggestedFilename()).toBe('battleship-players.csv');
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/^\ufeff"id"[^]*"Warden"/);
  await server.kill();
  await link(game, 'Export CSV').click();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
});

test('an admin is not offered what would be refused in their own cause', async ({
  game: admin,
  page,
  another,
  server,
}) => {
  const rival = await another();
  await becomeAdmin(admin, server, 'Warden');
  const { id: rivalId } = await signUp(rival, 'Rival');
  const matchId = await meet(admin, rival);
  await exchangeShots(await deploy(admin, rival));
  const offers = page.locator('bs-action-bar').getByRole('button');

  await page.goto(`/admin/players/${rivalId}`);
  await expect(page.getByText('You are playing against them')).toBeVisible();
  await expect(admin.button(BUTTON.ban)).toBeVisible();
  await expect(offers.filter({ hasText: /Sign out|reset link/ })).toHaveCount(0);

  await resign(rival);
  await expect(rival.part(PART.verdict)).toBeVisible();
  await page.goto(`/admin/matches/${matchId}`);
  await expect(offers).toHaveText(['Void']);
  await link(admin, 'Warden').click();
  await expect(heading(admin)).toHaveText('Warden');
  await expect(offers).toHaveCount(0);

  await becomeAdmin(await another(), server, 'Second');
  await page.reload();
  await expect(offers).toHaveText(['Change role']);
  await page.goto(`/admin/matches/${matchId}`);
  await expect(page.getByText('for another admin to rewind, void or restore')).toBeVisible();
  await expect(offers).toHaveCount(0);
});
