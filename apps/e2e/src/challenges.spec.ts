import { expect, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { listenAt } from './inbox-items';
import { PASSWORD, signUp } from './set-up';

const rowsOn = (game) => game.part('challenges').getByRole('listitem');
const outgoingOf = async (person) => (await person.ask('GET', 'me/challenges')).outgoing;

test('two newcomers meet through an open challenge, under its own rules', async ({
  game,
  page,
  another,
}) => {
  const taker = await another();
  await Promise.all([page.goto('/play'), taker.page.goto('/play')]);
  await expect(taker.page.getByText('Nobody has posted one yet.')).toBeVisible();
  await game.button('Post a challenge').press('Enter');
  await page.getByRole('radio', { name: /^Custom/ }).check();
  await game.button('One more Gunboat').click();
  await game.button('Post').click();
  await expect(rowsOn(game)).toHaveText([/You, to anybody.*Custom 10 × 10, 45 s a turn.*Withdraw/]);

  await taker.page.getByRole('button', { name: /^Accept the challenge of/ }).click();
  await expect(taker.page.getByRole('dialog')).toContainText('45 seconds a turn.');
  await taker.button('Accept and play').click();
  for (const one of [taker, game]) await expect(one.part('dock-ship')).toHaveCount(6);
  expect(page.url()).toBe(taker.page.url());
});

test('the lobby follows who is about, and no row moves as challenges come and go', async ({
  game,
  page,
  server,
}) => {
  const [anne, ben] = await Promise.all(
    ['Anne', 'Ben'].map((name) => HeadlessPlayer.signUp(server.url, name)),
  );
  const first = await anne.challenge({ preset: 'salvo' });
  await page.goto('/');
  await page.getByRole('link', { name: /1 open challenge/ }).click();
  await expect(rowsOn(game)).toHaveCount(1);
  const below = await game.button('New game').boundingBox();
  await ben.challenge({ preset: 'sprint', rated: true });
  await ben.seek('sprint');
  await expect(page.getByRole('link', { name: /^Quick match Sprint/ })).toContainText(
    '1 searching',
  );
  await expect(game.part('online')).toHaveText('2 players online');
  await expect(rowsOn(game).nth(1)).toHaveText(/Ben\s*1500\?\s*Rated Sprint 8 × 8, 10 s a turn/);

  const accept = game.button('Accept the challenge of Ben');
  const place = await accept.boundingBox();
  await anne.ask('DELETE', `challenges/${first}`);
  await expect(rowsOn(game).first()).toContainText('Closed');
  await accept.click();
  await expect(page.getByRole('alert')).toHaveText('A rated duel needs an account. Sign up first.');
  expect([await accept.boundingBox(), await game.button('New game').boundingBox()]).toEqual([
    place,
    below,
  ]);
  anne.leave();
  ben.leave();
});

test('a bot is challenged from the lobby, declines, and accepts the next', async ({
  game,
  page,
  server,
}) => {
  const bot = await (await HeadlessPlayer.signUp(server.url, 'Anne')).makeBot('Kraken');
  await bot.comeOnline();
  await page.goto('/play');
  await game.button('Challenge Kraken').click();
  await expect(page.getByRole('checkbox', { name: /^Rated/ })).toBeDisabled();
  await page.getByRole('radio', { name: /^Sprint/ }).check();
  await game.button('Send challenge').click();
  await expect(page.getByRole('heading', { name: /^Waiting for Kraken/ })).toBeVisible();
  const [sent] = await outgoingOf(game);
  expect(sent.terms).toMatchObject({ preset: 'sprint', rules: { size: 8, clockSeconds: 10 } });
  await bot.ask('DELETE', `challenges/${sent.id}`);

  await game.button('Challenge again').click();
  await game.button('Send challenge').click();
  await game.button('Withdraw').waitFor();
  await page.reload();
  const { id } = await bot.ask('POST', `challenges/${(await outgoingOf(game))[0].id}/accept`);
  await expect(page).toHaveURL(`/match/${id}`);
  bot.leave();
});

test('a challenge stands while its sender plays the AI, who is then offered the match', async ({
  game,
  page,
  server,
}) => {
  const ben = await HeadlessPlayer.signUp(server.url, 'Ben');
  await signUp(game, 'Anne');
  const post = async () => {
    await game.button('Post a challenge').click();
    await game.button('Post').click();
    await game.button('Withdraw').waitFor();
  };
  await page.goto('/play');
  await post();
  await game.button('Withdraw').click();
  await expect(rowsOn(game)).toContainText('Closed');
  expect(await outgoingOf(game)).toEqual([]);

  await post();
  await page.getByRole('button', { name: /^Recruit/ }).click();
  await game.button('Random').waitFor();
  const againstAi = page.url();
  const { id } = await ben.ask('POST', `challenges/${(await outgoingOf(game))[0].id}/accept`);
  await expect(page.getByText('accepted your challenge')).toBeVisible();
  expect(page.url()).toBe(againstAi);
  await page.locator(`a[href="/match/${id}"]`).click();
  await expect(page).toHaveURL(`/match/${id}`);
});

test('a tab in the background calls its player, and does not enter the match for them', async ({
  game,
  page,
  server,
}) => {
  const ben = await HeadlessPlayer.signUp(server.url, 'Ben');
  await signUp(game, 'Anne');
  const acceptUnseen = async (playerId, pathOf, words) => {
    const { id } = await game.ask('POST', 'challenges', { playerId, preset: 'sprint' });
    const path = pathOf(id);
    await listenAt(game, path);
    await game.button('Withdraw').waitFor();
    await game.setHidden(true);
    const match = await ben.ask('POST', `challenges/${id}/accept`);
    await expect(page).toHaveTitle(/Ben accepted your challenge/);
    await expect(page.getByRole('main')).toContainText(words);
    await expect(page).toHaveURL(path);
    await game.setHidden(false);
    await expect(page).not.toHaveTitle(/accepted/);
    return match.id;
  };
  const offered = await acceptUnseen(undefined, () => '/play', 'Closed');
  await expect(game.part('toast').getByRole('link')).toHaveAttribute('href', `/match/${offered}`);
  await ben.send(offered, { type: 'resign' });
  await expect(game.part('toast')).toContainText('was aborted');
  const entered = await acceptUnseen(ben.player.id, (id) => `/challenge/${id}`, 'has accepted');
  await expect(page).toHaveURL(`/match/${entered}`);
  ben.leave();
});

test('a guest’s challenge is listed once after they sign in', async ({ game, page, server }) => {
  await HeadlessPlayer.signUp(server.url, 'Anne');
  await page.goto('/play');
  await game.button('Post a challenge').click();
  await game.button('Post').click();
  await game.button('Withdraw').waitFor();
  const listed = await page.waitForResponse(
    async (reply) => /lobby$/.test(reply.url()) && (await reply.json()).challenges.length === 1,
  );
  const json = await listed.json();
  await page.route('**/api/lobby', (route) => route.fulfill({ json }));
  await game.button('Sign in').click();
  await page.getByLabel('Name').fill('Anne');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(game.part('player-name')).toHaveText('Anne');
  await page.getByText('Yours stands').waitFor();
  await expect(rowsOn(game)).toHaveCount(1);
});

test('Sprint brings its clock to New game, and takes it away again', async ({ game, page }) => {
  const clockOf = async (...presets) => {
    await page.goto('/play');
    await game.button('New game').click();
    for (const name of presets) await page.getByRole('radio', { name }).check();
    await game.button('Start').click();
    await page.waitForURL(/match/);
    const { events } = await game.ask('GET', `matches/${page.url().split('/').at(-1)}/events`);
    return events[0].rules.clockSeconds;
  };
  expect(await clockOf(/^Sprint/)).toBe(10);
  expect(await clockOf(/^Salvo/)).toBeNull();
});
