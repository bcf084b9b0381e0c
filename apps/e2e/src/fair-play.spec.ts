import { expect, PHONE, test } from './fixtures';
import { BUTTON } from './names';
import { deploy, meet, resign } from './people';
import { HeadlessPlayer } from './headless-player';
import { seatDuel, signUp } from './set-up';

const RATED = { preset: 'classic', rated: true, rules: { clockSeconds: 600 } };

test('leaving before each has fired aborts a duel, and an offer can be withdrawn', async ({
  game,
  another,
}) => {
  const other = await another(PHONE);
  await meet(game, other, RATED);
  const [first, second] = await deploy(game, other);
  await first.fire('A1');
  await first.button('Resign').click();
  await expect(first.page.getByRole('dialog')).toContainText('aborted and will not count');
  // The answer would now be another, so the question is taken back.
  await second.fire('A1');
  await expect(first.page.getByRole('dialog')).toHaveCount(0);
  await resign(first);
  await expect(second.part('verdict')).toHaveText('You Win!');

  await first.button('Rematch').click();
  await expect(second.button('Accept rematch')).toBeVisible();
  await first.button('Withdraw').click();
  await second.button('Rematch').click();
  await expect(first.button('Accept rematch')).toBeVisible();
  await second.page.getByRole('link', { name: 'Exit' }).click();
  await expect(first.button('Rematch')).toBeVisible();

  await meet(game, other, RATED);
  await deploy(game, other);
  await resign(other);
  await expect(game.part('verdict')).toHaveText('Aborted');
  await expect(game.page.getByRole('link', { name: 'New rival' })).toBeVisible();
});

test('a quick match counts down for a rival who has not come', async ({ game, page, server }) => {
  const rival = await HeadlessPlayer.signUp(server.url, 'Mary');
  await page.goto('/quick');
  await rival.seek();
  await expect(game.part('rival-state')).toHaveText('Not here yet · Aborts at 0:00');
  await expect(game.part('clock')).toHaveText(/^(1:00|0:\d\d)$/);
  await rival.watch(page.url().slice(-16));
  await expect(game.part('clock')).toHaveText(/^(2:00|1:[3-5]\d)$/);
  rival.leave();
});

test('a search ends when a clocked duel starts in another tab', async ({ game, page, server }) => {
  await signUp(game, 'Anne');
  await page.goto('/quick');
  await expect(page.getByRole('main')).toContainText('Looking for a rival');
  const friend = await HeadlessPlayer.signUp(server.url, 'Mary');
  const id = await seatDuel(friend, game, RATED);
  const tab = await page.context().newPage();
  await tab.goto(`/match/${id}`);
  await friend.watch(id);
  await expect(page.getByRole('alert')).toContainText('You are in a duel with a clock');
  friend.leave();
});

test('a sixth rated duel in a day is said to be unrated beforehand', async ({
  game,
  page,
  server,
}) => {
  await signUp(game, 'Anne');
  const friend = await HeadlessPlayer.signUp(server.url, 'Mary');
  for (let duel = 0; duel < 5; duel++) await seatDuel(friend, game, RATED);
  await page.goto(`/join/${(await friend.ask('POST', 'matches', RATED)).code}`);
  await expect(page.getByRole('main')).toContainText('this one is unrated');
  await game.part('join').click();
  await expect(game.part('ruling')).toContainText('Unrated: you two have had 5 rated duels today.');
});

test('the clock stays right when the device’s own is corrected', async ({
  game,
  page,
  another,
}) => {
  await page.addInitScript(() => {
    const now = Date.now.bind(Date);
    window.slowBy = 0;
    Date.now = () => now() - window.slowBy;
  });
  const other = await another();
  await meet(game, other, RATED);
  await deploy(game, other);
  await page.evaluate(() => (window.slowBy = 3_600_000));
  const before = await game.part('clock').innerText();
  await expect(game.part('clock')).not.toHaveText(before);
  await expect(game.part('clock')).toHaveText(/^9:\d\d$/);
});

test('a review says who resigned, and a branch starts where it says and counts nowhere', async ({
  game,
  page,
}) => {
  await game.startBattle('Salvo');
  await game.exchange('A1', 'A2', 'A3', 'A4', 'A5');
  const id = page.url().slice(-16);
  await game.endGame();
  await page.goto(`/replay/${id}?move=7`);
  await expect(game.part('summary')).toContainText(/^Guest \d+ resigned, so Officer won\./);
  await game.button('Play on from here').click();
  await expect(page.getByRole('dialog')).toContainText(
    /Play on from move 5.*A salvo is fired whole/,
  );
  await game.button('Start').click();
  await game.button('End game').click();
  await expect(page.getByRole('dialog')).toContainText('This match counts nowhere.');
});

test('Play opens one match when its answer is lost and it is pressed again', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const send = window.fetch;
    window.fetch = async (url, request) => {
      const reply = await send(url, request);
      if (!url.endsWith('/api/matches') || window.hasLost) return reply;
      window.hasLost = true;
      throw new TypeError('Failed to fetch');
    };
  });
  await page.goto('/');
  await game.button(BUTTON.play).click();
  await expect(page.getByRole('main')).toContainText('cannot be reached');
  await game.button(BUTTON.play).click();
  await expect(game.part('ready')).toBeVisible();
  expect((await game.ask('GET', 'me/matches')).open).toHaveLength(1);
});

test('/terminal takes its score from the server', async ({ game, page }) => {
  await game.startBattle();
  for (let match = 0; match < 2; match++) {
    await game.endGame();
    await game.button('Play again').click();
    await game.button('Random').click();
    await game.ready();
  }
  await page.goto('/terminal');
  const screen = game.part('terminal').locator('.xterm-rows');
  for (const [keys, wanted] of [
    ['', 'Enter begins'],
    ['\n', 'Resume Classic'],
    ['5\n', 'PLAYER TURN'],
    ['resign\n', 'Score: you 0, the enemy 3'],
  ]) {
    await page.keyboard.type(keys);
    await expect(screen).toContainText(wanted);
  }
});
