import { MatchLog } from '@battleship/engine';
import { expect, PHONE, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { signUp } from './set-up';
import { openBattle, placeFleet, rivalFires, slowDuel } from './slow-duel';

const leave = ({ page }) => page.goto('/api/health');
const radio = ({ page }, name) => page.getByRole('radio', { name });
const expectOrders = async (game, ...labels) => {
  await expect(game.part('order')).toHaveCount(labels.length);
  for (const [index, label] of labels.entries())
    await expect(game.square('enemy', label)).toHaveAccessibleName(
      `${label}, open, order ${index + 1}`,
    );
};

/** Her rival may have been drawn to fire first. He then misses while she is away. */
async function untilTurnOf(game, rival) {
  if ((await game.part('turn').innerText()) === 'Your turn') return;
  const match = game.page.url();
  await leave(game);
  await rival.page.goto(match);
  await rival.fire('J10');
  await leave(rival);
  await game.page.goto(match);
}

test('two friends who are never there at once play by turns and by orders', async ({
  game: ben,
  another,
}) => {
  const anne = await another(PHONE);
  await signUp(anne, 'Anne');
  await signUp(ben, 'Ben');
  await anne.arriveWith({ oneClickFire: true });

  await test.step('Anne invites, and leaves', async () => {
    await anne.page.goto('/play');
    await anne.page.getByRole('button', { name: /^Slow match/ }).tap();
    const first = anne.page.getByRole('group', { name: 'Rules' }).getByRole('radio').first();
    await expect(first).toHaveAccessibleName(/^Salvo.*fewest turns/);
    await expect(first).toBeChecked();
    await expect(anne.page.getByRole('group', { name: 'Time for a turn' })).toHaveCount(0);
    await radio(anne, /^Classic/).check();
    await anne.page.getByLabel('Time for a move').selectOption('2');
    await radio(anne, 'Live').check();
    await radio(anne, 'Days for each move').check();
    await expect(radio(anne, /^Classic/)).toBeChecked();
    await anne.page.getByRole('checkbox', { name: /^Rated/ }).check();
    await anne.button('Invite').tap();
    await expect(anne.page.getByRole('main')).toContainText('you can leave');
  });

  const match = anne.page.url();
  const code = await anne.part('room-code').innerText();
  await leave(anne);

  await test.step('Ben accepts, places, and leaves', async () => {
    await ben.page.goto(`/join/${code}`);
    await expect(ben.part('rules')).toContainText(/Rated Classic.*2 days for each move/);
    await ben.button('Accept and play').click();
    await expect(ben.part('deadline')).toContainText('2 days left');
    await expect(ben.part('rival-state')).toHaveText('Yet to place');
    await placeFleet(ben);
    await ben.page.getByRole('link', { name: 'Go home' }).click();
    await expect(ben.part('resume')).toContainText('2 days left · Their move');
    await leave(ben);
  });

  await test.step('Anne is called by her inbox, and places', async () => {
    await anne.page.goto('/inbox');
    await expect(anne.part('inbox-item')).toContainText('Place your fleet against Ben.');
    await anne.part('inbox-item').getByRole('link', { name: 'Play' }).tap();
    await placeFleet(anne);
    await expect(anne.part('turn')).toHaveText(/ turn$/);
    await expect(anne.part('clock')).toHaveCount(0);
    await untilTurnOf(anne, ben);
  });

  await test.step('she gives orders on her own turn, which fires nothing', async () => {
    await anne.part('orders').tap();
    await expect(anne.part('fire')).toHaveCount(0);
    for (let column = 1; column <= 10; column++) await anne.square('enemy', `D${column}`).tap();
    await anne.square('enemy', 'F1').tap();
    await expect(anne.page.getByRole('alert')).toContainText('That is 10 already.');
    await expect(anne.part('order')).toHaveCount(10);
    await anne.button('Clear').tap();
    await anne.square('enemy', 'B1').tap();
    await anne.square('enemy', 'F5').tap();
    await anne.page.keyboard.press('ArrowDown');
    await anne.page.keyboard.press('Enter');
    await expectOrders(anne, 'B1', 'F5', 'G5');
    await anne.type('F5\nG5\nB2\nA1\nB3');
    await anne.button('Save orders').tap();
    await expect(anne.part('orders')).toBeFocused();
    await anne.page.reload();
    await expectOrders(anne, 'B1', 'B2', 'A1', 'B3');
    await expect(anne.part('enemy-board').locator('[data-mark="open"]')).toHaveCount(100);
    await anne.square('enemy', 'J1').tap();
    await expect(anne.part('turn')).toHaveText('Their turn');
    await expect(anne.part('next-match')).toHaveCount(0);
    await leave(anne);
  });

  await test.step('her orders answer Ben until one hits', async () => {
    await ben.page.goto('/');
    await expect(ben.part('resume')).toContainText(/2 days left.*Your turn/);
    await expect(ben.part('unseen')).toHaveText('1');
    await ben.part('resume').click();
    await expect(ben.part('deadline')).toBeVisible();
    await expect(ben.part('order')).toHaveCount(0);
    await expect(ben.part('rival-state')).toBeEmpty();
    await expect
      .poll(async () => (await ben.ask('GET', 'me/inbox')).items.filter(({ seen }) => !seen))
      .toEqual([]);
    for (const [label, answer] of [
      ['H1', 'missed at B1'],
      ['C1', 'missed at B2'],
      ['H3', 'hit at A1'],
    ]) {
      await ben.exchange(label);
      await expect(ben.part('status')).toContainText(`They ${answer}.`);
    }
    await ben.fire('H4');
    await expect(ben.part('turn')).toHaveText('Their turn');
    await leave(ben);
  });

  await anne.page.goto(match);
  await expect(anne.part('status')).toContainText(
    'Your orders missed at B1 and B2, then hit at A1.They hit at C1.',
  );
  await expect(anne.part('turn')).toHaveText('Your turn');
  await expectOrders(anne);
  await anne.button('Battle log').tap();
  await expect(anne.page.getByRole('dialog')).toContainText(
    'By your orders you hit at A1; they missed at H4.',
  );
});

test('one tap leads to the match that is due first, and a hidden tab counts as away', async ({
  game,
  page,
  server,
}) => {
  await signUp(game, 'Anne');
  const [ben, cora, dev] = await Promise.all(
    ['Ben', 'Cora', 'Dev'].map((name) => HeadlessPlayer.signUp(server.url, name)),
  );
  const id = await slowDuel(game, ben, 1);
  await page.clock.install();
  await openBattle(game, ben, id);
  await game.fire('J1');
  await game.part('orders').click();
  await expect(game.button('Save orders')).toBeVisible();
  await expect(game.square('enemy', 'A1')).toBeFocused();
  await game.type('B1');
  await game.button('Save orders').click();
  await expectOrders(game, 'B1');
  await expect(game.part('next-match')).toHaveCount(0);

  const soon = await slowDuel(game, cora, 2);
  await expect(game.part('next-match')).toHaveAccessibleName(/against Cora\. 1 match waits/);
  await slowDuel(game, dev, 9);
  await expect(game.part('next-match')).toHaveAccessibleName(/against Cora\. 2 matches wait/);

  const here = async () => (await ben.presenceIn(id)).includes(0);
  await game.setHidden(true);
  await expect(async () => {
    await page.clock.fastForward(31_000);
    expect(await here()).toBe(false);
  }).toPass();
  await rivalFires(ben, id, 'J9');
  const { match } = MatchLog.of(await ben.watch(id));
  expect([match.turn.seat, match.captain(0).shots]).toEqual([1, 2]);
  await game.setHidden(false);
  await expect(game.part('status')).toContainText('Your orders missed at B1.');
  await expect.poll(here).toBe(true);

  await game.part('next-match').click();
  await expect(page).toHaveURL(`/match/${soon}`);
  await placeFleet(game);
  await expect(game.part('next-match')).toHaveAccessibleName(/against Dev/);
  for (const rival of [ben, cora, dev]) rival.leave();
});

test('a choice that release 0.1.0 remembered loads, and the AI is never slow', async ({
  game,
  page,
}) => {
  const custom = {
    size: 8,
    fleet: [{ name: 'Gunboat', length: 1 }],
    contact: 'allowed',
    turn: 'alternate',
    sinking: 'outline',
  };
  const old = {
    preset: 'russian',
    level: 'officer',
    bestOf: 3,
    custom,
    clockSeconds: 30,
    rated: false,
  };
  await page.addInitScript(
    (json) => localStorage.setItem('battleship.friend', json),
    JSON.stringify(old),
  );
  await page.goto('/play');
  await page.getByRole('button', { name: /^Play a friend/ }).click();
  const expectChecked = async (...names) => {
    for (const name of names) await expect(radio(game, name)).toBeChecked();
  };
  await expectChecked('Live', /^Russian/, '30 s', 'Best of 3');
  await radio(game, 'Days for each move').check();
  await expectChecked(/^Salvo \d/);
  await radio(game, 'Live').check();
  await expectChecked(/^Russian/, '30 s');
  await game.button('Cancel').click();
  await game.button('New game').click();
  await expectChecked(/^Classic/);
  await expect(radio(game, 'Days for each move')).toHaveCount(0);
});
