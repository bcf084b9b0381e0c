import { violationsOn } from './axe';
import { expect, test } from './fixtures';
import { deploy, exchangeShots, meet } from './people';
import { signUp } from './set-up';

for (const [theme, width, height] of [
  ['night', 1280, 720],
  ['chart', 390, 844],
  ['contrast', 1280, 720],
]) {
  test(`no screen has an axe violation in ${theme}, at ${width} x ${height}`, async ({
    game,
    page,
  }) => {
    const found = [];
    const audit = async (screen) =>
      found.push(...(await violationsOn(page)).map((text) => `${screen}, ${text}`));
    const auditDialog = async (button, choice?) => {
      await game.button(button).click();
      await page.getByRole('dialog').waitFor();
      await choice?.check();
      await audit(button);
      await page.keyboard.press('Escape');
    };
    await page.setViewportSize({ width, height });
    await game.arriveWith({ theme, pace: 'instant' });
    await game.play('Russian');
    await game.square('own', 'B2').click();
    await audit('placement');
    await game.button('Random').click();
    await game.ready();
    await game.exchange('C3');
    await audit('battle');
    for (const button of ['Battle log', 'Settings', 'Help', 'Restart']) await auditDialog(button);
    await game.endGame();
    await audit('result');
    await game.button('Play again').click();
    await game.part('ready').waitFor();
    await page.getByRole('link', { name: 'Home' }).click();
    await game.part('resume').waitFor();
    await audit('home');
    await auditDialog('New game', page.getByRole('radio', { name: /^Custom/ }));
    await auditDialog('Sign in');
    expect(found).toEqual([]);
  });
}

test('no screen of online play has an axe violation', async ({ game, page, another }) => {
  const found = [];
  const audit = async (shown, on = page) => {
    await shown.waitFor();
    found.push(...(await violationsOn(on)).map((text) => `${on.url()}, ${text}`));
  };
  const other = await another({ viewport: { width: 390, height: 844 }, colorScheme: 'light' });
  const { id: playerId } = await signUp(game, 'Axel');
  const lobby = await game.ask('POST', 'matches', { preset: 'salvo' });
  await page.goto(`/match/${lobby.id}`);
  await audit(game.part('qr-code'));
  await other.page.goto(`/join/${lobby.code}`);
  await audit(other.part('join'), other.page);

  const id = await meet(game, other, { preset: 'classic', rules: { clockSeconds: 600 } });
  await exchangeShots(await deploy(game, other));
  await audit(other.part('clock'), other.page);
  await game.button('Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await game.button('More').click();
  await game.button('Report').click();
  await audit(page.getByRole('dialog'));
  for (const [path, shown] of [
    [`players/${playerId}`, game.part('hiding-map')],
    ['account', game.part('sessions')],
    ['leaderboards?board=admiral', page.getByText('Nobody is on this board')],
  ]) {
    await page.goto(`/${path}`);
    await audit(shown);
  }
  await page.goto(`/replay/${id}`);
  await audit(game.part('summary'));
  await page.context().clearCookies();
  await page.goto(`/match/${id}`);
  await audit(game.part('headline'));
  expect(found).toEqual([]);
});

test('no screen of a party has an axe violation', async ({ game, page, another }) => {
  const phone = await another({ viewport: { width: 390, height: 844 }, colorScheme: 'light' });
  const audit = async () => [...(await violationsOn(page)), ...(await violationsOn(phone.page))];
  await page.goto('/party');
  await phone.page.goto(`/room/${await game.part('room-code').innerText()}`);
  await phone.page.getByLabel('Your captain’s name').fill('Axel');
  await phone.button('Join').click();
  await phone.button('Add Recruit').click();
  const inLobby = await audit();
  await phone.button('Start battle').click();
  await phone.part('ready').click();
  await phone.part('fire').waitFor();
  expect([...inLobby, ...(await audit())]).toEqual([]);
});

test('a board is one tab stop, and each exchange is announced once and logged', async ({
  game,
  page,
}) => {
  await game.startBattle();
  await expect(
    page.getByRole('grid', { name: 'Enemy waters' }).locator('[tabindex="0"]'),
  ).toHaveCount(1);
  await expect(game.square('enemy', 'B7')).toHaveAccessibleName('B7, open');
  await expect(page).toHaveTitle('Your turn · Battleship');
  await page.evaluate(() => {
    window.spoken = [];
    for (const region of document.querySelectorAll(
      '[aria-live], [role="status"], [role="alert"]',
    )) {
      const listen = () => region.textContent.trim() && window.spoken.push(region.textContent);
      new MutationObserver(listen).observe(region, {
        childList: true,
        characterData: true,
        subtree: true,
      });
    }
  });
  const spoken = () => page.evaluate(() => window.spoken);
  for (const [index, label] of ['B7', 'E2'].entries()) {
    await game.exchange(label);
    await expect.poll(spoken).toHaveLength(index + 1);
  }
  const sentences = await spoken();
  expect(sentences[0]).toMatch(/^You (hit|missed) at B7; they (hit|missed) at [A-J]\d+\.$/);
  await game.button('Battle log').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(sentences.reverse());
});

test('the focus stays close by when the control that had it goes', async ({
  game,
  page,
  another,
}) => {
  const press = (name) => game.button(name).press('Enter');
  await game.play();
  await press('Dismiss hint');
  await expect(game.part('hint')).toHaveCount(0);
  await page.keyboard.press('Tab');
  await expect(game.button('Settings')).toBeFocused();

  await page.getByRole('link', { name: 'Home' }).press('Enter');
  await expect(page.getByRole('heading', { name: 'Battleship' })).toBeFocused();
  await page.getByRole('link', { name: 'Play', exact: true }).press('Enter');
  await expect(page.getByRole('heading', { name: 'Play' })).toBeFocused();
  await page.getByRole('button', { name: /^Play a friend/ }).press('Enter');
  await press('Invite');
  await expect(page.getByRole('heading', { name: 'Invite a friend' })).toBeFocused();

  await meet(game, await another());
  await press('Random');
  await press('Ready');
  await expect(game.square('own', 'A1')).toBeFocused();
  await press('Signal or report');
  await page.getByRole('menuitem', { name: 'Report this player' }).press('Enter');
  await press('Cancel');
  await expect(game.button('Signal or report')).toBeFocused();
  await expect(page.locator('.holds-focus')).toHaveCount(0);
});

test('Tab goes round a dialog to the option that is chosen', async ({ game, page }) => {
  await page.goto('/');
  await game.button('New game').click();
  await page.getByRole('radio', { name: /^Admiral/ }).check();
  await game.button('Start').press('Tab');
  await expect(page.getByRole('radio', { name: /^Admiral/ })).toBeFocused();
});
