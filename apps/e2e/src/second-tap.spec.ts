import { expect, PHONE, test } from './fixtures';
import { squareSelector } from './names';
import { confirm, crewOn, gather } from './party-room';

/**
 * Taps one spot twice, the second time once the first has had its effect. The page's clock stands
 * still meanwhile but for 300 ms, so a slow machine changes nothing.
 */
async function tapTwice(game, control, hasHappened) {
  const { page } = game;
  await control.click({ trial: true });
  const { x, y } = await game.pointOn(control);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await page.touchscreen.tap(x, y);
  let passed = 0;
  // Angular draws on a timer, so some of that time has to pass first.
  await expect(async () => {
    if (passed < 300) await page.clock.runFor(20);
    passed += 20;
    expect(await hasHappened()).toBe(true);
  }).toPass({ intervals: [250] });
  await page.clock.runFor(Math.max(0, 300 - passed));
  await page.touchscreen.tap(x, y);
  await page.clock.resume();
}

test('a control that has just appeared under the finger ignores a second tap', async ({
  game: screen,
  another,
}) => {
  const withClock = async (options) => {
    const game = await another(options);
    await game.page.clock.install();
    return game;
  };
  const {
    phones: [phone],
  } = await gather(screen, withClock, ['Anne']);
  const shows = (locator) => async () => (await locator.count()) === 1;
  const stored = async () => {
    const { open } = await phone.ask('GET', 'me/matches');
    return (await phone.ask('GET', `matches/${open[0].id}/events`)).events.map(({ type }) => type);
  };

  for (const level of ['Recruit', 'Admiral']) await phone.button(`Add ${level}`).tap();
  await expect(crewOn(phone)).toHaveCount(3);
  await tapTwice(
    phone,
    phone.button('Remove Recruit Blue'),
    async () => (await crewOn(phone).count()) === 2,
  );
  await tapTwice(phone, phone.button('Start battle'), shows(phone.part('ready')));
  await expect(crewOn(screen)).toContainText(['Placing ships', 'Admiral Green']);
  await phone.part('ready').tap();
  await expect(phone.part('turn')).toHaveText('Your turn');
  await tapTwice(phone, phone.button('Pause'), shows(phone.button('Go on')));
  await tapTwice(phone, phone.button('Resign'), shows(phone.page.getByRole('dialog')));
  await confirm(phone, 'Keep playing');
  expect(await stored()).not.toContain('MatchUnpaused');
  await phone.button('Go on').tap();
  await expect(phone.part('turn')).toHaveText('Your turn');
});

test('an unchanged button, a square and a key all work twice in a row', async ({ game, page }) => {
  await page.clock.install();
  await game.startBattle();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  const shield = game.part('tap-shield');
  for (const label of ['A1', 'A2', 'A2']) {
    const { x, y } = await game.pointOn(game.square('enemy', label));
    await page.mouse.click(x, y);
    await page.clock.runFor(50);
    await expect(shield).toHaveCount(0);
  }
  await page.clock.resume();
  await game.exchange('B1');
  await game.exchange('C1');
  await game.endGame();

  await page.goto(page.url().replace('/match/', '/replay/'));
  const next = game.button('Next');
  await next.dblclick();
  await expect(page).toHaveURL(/move=2$/);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/move=3$/);
});

test('a second tap that a busy phone handles late is ignored too', async ({
  game: screen,
  another,
}) => {
  const {
    phones: [phone],
  } = await gather(screen, another, ['Anne']);
  const devtools = await phone.page.context().newCDPSession(phone.page);
  await phone.button('Start battle').click({ trial: true });
  const point = await phone.pointOn(phone.button('Start battle'));
  const clickAt = async (timestamp) => {
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        ...point,
        button: 'left',
        clickCount: 1,
        timestamp,
      });
  };
  const first = Date.now() / 1000;
  await clickAt(first);
  // Not a trial click, which the page would take for a new first tap.
  await phone.part('ready').waitFor();
  await expect(phone.part('tap-shield')).toHaveCount(0);
  await phone.page.evaluate(() =>
    document.addEventListener('click', () => (window.wasClicked = true)),
  );
  await clickAt(first + 0.3);
  expect(await phone.page.evaluate(() => window.wasClicked)).toBeUndefined();
  await clickAt(first + 0.7);
  expect(await phone.page.evaluate(() => window.wasClicked)).toBe(true);
});

test('a second tap in a lesson does not give the next answer away', async ({ another }) => {
  const phone = await another(PHONE);
  await phone.page.clock.install();
  await phone.page.goto('/learn/room');
  await phone.part('coach-board').locator(squareSelector('E5')).tap();
  await tapTwice(phone, phone.button('Next'), () => phone.button('Show me').isVisible());
  await phone.button('Show me').tap({ trial: true });
  await expect(phone.part('coach-words')).toContainText('Look for a square with room');
});
