import { expect, PHONE, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { cutOff } from './on-device';
import { firstToFire, placeFrom, startPassAndPlay, takeOver } from './pass-and-play';
import { scriptedDuel } from './scripted-duel';

/** The open squares that the aimed weapon would reach. */
const inReach = (game) =>
  game
    .part('enemy-board')
    .locator('[data-in-reach]')
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.square).join(' '));

const expectReach = (game, labels) => expect.poll(() => inReach(game)).toBe(labels);
const outlined = (game, kind) => game.part('enemy-board').getByTestId(kind).locator('rect');

async function advancedDuel(game, server) {
  await game.arriveWith({ pace: 'instant', oneClickFire: true });
  const rival = await HeadlessPlayer.signUp(server.url, 'Rival');
  return scriptedDuel(game, rival, { preset: 'advanced' });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a weapon shows its squares, and only a deliberate Fire spends it', async ({
    game,
    page,
    server,
  }) => {
    const duel = await advancedDuel(game, server);
    const fire = game.part('fire');
    await game.part('weapon-airstrike').tap();
    await expect(outlined(game, 'tentative')).toHaveCount(5);
    await expect(fire).toBeDisabled();

    // "Fire on one click" is on, and is for plain shots alone.
    await game.square('enemy', 'A1').tap();
    await game.square('enemy', 'A1').tap();
    await expectReach(game, 'A1 B2');

    // A finger that slides from the picker to Fire presses both within a moment.
    await page.evaluate(() => {
      for (const name of ['weapon-barrage', 'fire'])
        document.querySelector(`[data-testid="${name}"]`).click();
    });
    await expect(fire).toHaveText('Barrage at A1');
    await expect(fire).toBeEnabled();
    await expect(game.part('weapon-barrage')).toHaveAccessibleName('Barrage, 1 left');

    await game.part('weapon-torpedo').tap();
    await game.square('enemy', 'C8').tap();
    await expect(fire).toHaveText('Torpedo from C10');
    await game.square('enemy', 'D2').hover();
    await expect(outlined(game, 'tentative')).toHaveCount(10);
    await game.square('enemy', 'C2').hover();
    await expect(outlined(game, 'tentative')).toHaveCount(0);
    await game.part('direction').tap();
    await expect(fire).toHaveText('Torpedo from A8');
    await game.part('direction').tap();
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.evaluate(() => {
      [window.motions, window.ends] = [[], []];
      document.addEventListener('animationstart', ({ target }) => {
        window.motions.push(target.closest('[data-testid="weapon-motion"]')?.dataset.weapon);
        for (const { effect } of target
          .closest('[data-weapon]')
          ?.getAnimations({ subtree: true }) ?? [])
          window.ends.push(effect.getComputedTiming().endTime);
      });
    });
    await fire.tap();
    await expect(game.square('enemy', 'C4')).toHaveAccessibleName('C4, hit');
    await expect(game.square('enemy', 'C5')).toHaveAccessibleName('C5, miss');
    await expect(game.square('enemy', 'C3')).toHaveAccessibleName('C3, open');
    await expect.poll(() => page.evaluate(() => window.motions)).toContain('torpedo');
    expect(Math.max(...(await page.evaluate(() => window.ends)))).toBeLessThan(600);
    await expect(game.part('weapon-torpedo')).toHaveAccessibleName('Torpedo, 1 left');

    // Sonar is in hand and aimed when its ship goes down.
    await game.part('weapon-sonar').tap();
    await game.square('enemy', 'F5').tap();
    await duel.answerWith('strafe', 'I1', 'across');
    await expect(game.part('status')).toContainText('Your sonar went down with its ship.');
    await expect(game.part('weapon-sonar')).toHaveAccessibleName('Sonar, lost with its ship');
    await expect(fire).toHaveText('Fire');
    await expect(game.part('rival-weapons').getByLabel('Strafe, 1 left')).toBeVisible();
  });
});

test('weapons follow the mouse and the keys, are spoken, and sonar’s findings stay', async ({
  game,
  page,
  server,
}) => {
  const duel = await advancedDuel(game, server);
  const spoken = game.part('reach-spoken');
  await page.keyboard.press('w');
  await game.square('enemy', 'J10').hover();
  await expect(outlined(game, 'tentative')).toHaveCount(2);
  await page.mouse.move(0, 0);

  for (const key of ['w', 'w', 'w', 'r', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await expect(spoken).toHaveText('A strafe down through B2 would strike A2, B2 and C2.');
  await page.keyboard.press('Enter');
  await expectReach(game, 'A2 B2 C2');
  await page.keyboard.press('Escape');
  await expect(game.part('fire')).toHaveText('Fire at B2');

  // A typed square fires a plain shot at once, but only aims a weapon.
  await game.part('weapon-sonar').press('Enter');
  await game.type('b9');
  await expect(game.part('fire')).toHaveText('Sonar at B9');
  await page.keyboard.press('Enter');
  await expect(game.square('enemy', 'A8')).toHaveAccessibleName('A8, open, clear by sonar');
  await duel.answer('H1');
  await game.useWeapon('sonar', 'J1');
  await duel.answer('H2');

  await page.reload();
  const findings = game.part('enemy-board').getByTestId('sounding');
  await expect(findings.first()).toHaveAttribute('data-finding', 'clear');
  await expect(game.square('enemy', 'J2')).toHaveAccessibleName('J2, open, in a sonar contact');
  await game.useWeapon('barrage', 'J1');
  await expect(findings.last()).toHaveAttribute('data-finding', 'explained');
  await duel.answer('H3');

  await game.part('weapon-airstrike').click();
  await game.square('enemy', 'J1').click();
  await expect(game.part('status')).toContainText('Every square in reach of J1 is known already.');
  await expect(game.part('fire')).toBeDisabled();
  await game.button('Battle log').click();
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText('barrage');
});

test('custom weapons are chosen ship by ship, and are played with no server', async ({
  game,
  page,
}) => {
  await game.arriveWith({ pace: 'instant' });
  await cutOff(page);
  await page.goto('/');
  await game.button('New game').click();
  await page.getByRole('radio', { name: /^Custom/ }).check();
  const [salvo, armed] = [
    page.getByRole('radio', { name: 'Salvo', exact: true }),
    page.getByRole('checkbox', { name: /^Special weapons/ }),
  ];
  await salvo.check();
  await expect(armed).toHaveCount(0);
  await page.getByRole('radio', { name: 'One shot', exact: true }).check();
  await armed.check();
  await expect(salvo).toHaveCount(0);
  await page.getByLabel('Weapon of the Patrol Boat').selectOption('barrage');
  await page.getByLabel('Weapon of the Aircraft Carrier').selectOption('No weapon');
  await game.button('One more Battleship').click();
  await game.button('Start').click();
  await expect(page).toHaveURL(/\/local\/\w+$/);
  await game.button('Random').click();
  await game.ready();

  await expect(page.getByRole('group', { name: 'Weapons' }).getByRole('button')).toHaveText([
    /Barrage/,
    /Torpedo/,
    /Strafe/,
  ]);
  await game.useWeapon('barrage', 'E5');
  await page.reload();
  await expect(game.part('enemy-board').locator('[data-mark="open"]')).toHaveCount(91);

  await page.goto('/');
  await game.button('New game').click();
  await expect(page.getByLabel('Weapon of the Patrol Boat')).toHaveValue('barrage');
  await expect(page.getByLabel('Weapon of the Battleship 2')).toHaveValue('barrage');
});

test('pass and play tells the next captain what sonar found', async ({ game, page }) => {
  await game.arriveWith({ pace: 'instant' });
  await page.goto('/play');
  await startPassAndPlay(game, ['Anne', 'Ben'], /^Advanced/);
  for (let fleet = 0; fleet < 2; fleet++) {
    await takeOver(game);
    await placeFrom(game, ['A1', 'C1', 'E1', 'G1', 'I1']);
  }
  const first = await firstToFire(game);
  await game.aimWeapon('sonar', 'B2');
  await game.part('fire').click();
  await expect(game.part('hand-over')).toContainText(`${first}’s sonar found a ship.`);
  await takeOver(game);
  await expect(game.square('own', 'B2')).toHaveAccessibleName('B2, open, in a sonar contact');
  await expect(game.part('weapon-sonar')).toHaveAttribute('aria-pressed', 'false');
});
