import { expect, PHONE, test } from './fixtures';
import {
  awaited,
  firstToFire,
  missAt,
  placeFrom,
  startPassAndPlay,
  takeOver,
  typeHits,
} from './pass-and-play';

const [ANNE, BEN] = ['Anne', '<b>Ben</b>'];
const STARTS = { [ANNE]: ['A1', 'C1', 'E1'], [BEN]: ['B3', 'D4', 'A4'] };
const SQUARES = {
  [ANNE]: ['A1', 'A2', 'A3', 'C1', 'C2', 'E1', 'E2'],
  [BEN]: ['B3', 'B4', 'B5', 'D4', 'D5', 'A4', 'A5'],
};
const otherThan = (name) => (name === ANNE ? BEN : ANNE);

/** Runs in the page. It fails the test if, at any change, a hand-over shares the page with a secret. */
function watchForLeaks() {
  const isSecret = /Submarine|Patrol|Destroyer|\b[A-H][1-8]\b/;
  new MutationObserver(() => {
    if (!document.querySelector('[data-testid="hand-over"]')) return;
    const texts = [...document.body.querySelectorAll('*')].flatMap((element) =>
      [...element.attributes].filter(({ name }) => name !== 'd').map(({ value }) => value),
    );
    const leak =
      document.querySelector('bs-board, bs-ship, bs-fleet-roster, canvas')?.tagName ??
      [document.title, document.body.textContent, ...texts].find((text) => isSecret.test(text));
    if (leak) console.error(`ERROR: a hand-over shows ${leak}`);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

/** The squares of every board on the page that tell of a ship which has not been sunk. */
function shipSquares(page) {
  return page
    .getByRole('gridcell')
    .evaluateAll((cells) =>
      cells
        .filter((cell) => /Submarine|Patrol/.test(cell.ariaLabel))
        .map((cell) => cell.dataset.square),
    );
}

async function expectOnlyFleetOf(game, name) {
  await expect
    .poll(async () => (await shipSquares(game.page)).sort())
    .toEqual(SQUARES[name].toSorted());
  await expect(game.page.locator('bs-board bs-ship')).toHaveCount(3);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two people play a match with no sign-in, and neither is shown the other’s fleet', async ({
    game,
    page,
    context,
  }) => {
    await game.arriveWith({ pace: 'instant', gridSize: 12 });
    await page.addInitScript(watchForLeaks);
    const sent = [];
    page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
    await page.goto('/play');
    await startPassAndPlay(game, [` ${ANNE} `, BEN], /^Junior 5 × 5/, 'Best of 3');

    expect(await takeOver(game)).toBe(ANNE);
    await expect(game.button('Last layout').or(game.button('Layouts'))).toHaveCount(0);
    await placeFrom(game, STARTS[ANNE]);
    expect(await takeOver(game)).toBe(BEN);
    await expect(game.part('placed-ship')).toHaveCount(0);
    await game.type('E3');
    await expect(game.part('placed-ship')).toHaveCount(1);
    const stored = await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));
    expect(stored).not.toContain('across');
    await game.button('Clear').click();
    await placeFrom(game, STARTS[BEN]);

    const first = await firstToFire(game);
    const second = otherThan(first);
    await expectOnlyFleetOf(game, first);
    await game.fire(SQUARES[second][0]);
    await expect(game.part('status')).toContainText(`Your turnHit at ${SQUARES[second][0]}.`);
    await missAt(game, 'C5');
    await expect(game.part('hand-over')).toContainText(`${first} scored 1 hit.`);
    await expect(game.part('hand-over').getByRole('heading')).toBeFocused();
    expect(await page.locator('body').ariaSnapshot()).not.toMatch(/grid|ship|afloat/i);

    await page.reload();
    expect(await takeOver(game)).toBe(second);
    const told = `They hit at ${SQUARES[second][0]}, then missed at C5.`;
    await expect(game.part('status')).toContainText(told);
    await expect(page.locator('.cdk-live-announcer-element')).toHaveText(told);
    await expectOnlyFleetOf(game, second);

    // Whoever was looking, every way back to the match leads to the hand-over screen.
    await page.reload();
    expect(await takeOver(game)).toBe(second);
    await page.getByRole('link', { name: 'Home' }).click();
    await expect(game.part('saved-match')).toContainText(`${ANNE} and ${BEN}`);
    await page.goBack();
    expect(await takeOver(game)).toBe(second);
    await page.goto(`${page.url()}/replay`);
    await expect(page.getByRole('alert')).toContainText('not over yet');
    await expect(page.locator('bs-board').or(game.button('Export'))).toHaveCount(0);
    await page.getByRole('link', { name: 'Go to the match' }).click();
    expect(await takeOver(game)).toBe(second);

    await context.setOffline(true);
    await typeHits(game, SQUARES[first]);
    await expect(game.part('verdict')).toHaveText(`${second} wins!`);
    await expect(game.part('standing')).toHaveText(`${second} leads the series 1–0.`);
    await expect(game.part('on-device')).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText(/\bYour?\b/);
    await context.setOffline(false);

    await page.getByRole('link', { name: 'Review' }).click();
    for (const name of [ANNE, BEN])
      await expect(page.getByRole('grid', { name: `Waters of ${name}` }).first()).toBeVisible();
    await expect(page.getByRole('main')).toContainText(/had an accuracy of/);
    await page.goBack();
    await game.button('Next match').click();
    expect(await takeOver(game)).toBe(ANNE);
    await expect(game.part('placed-ship')).toHaveCount(0);
    await expect(game.part('series')).toHaveText(second === ANNE ? 'Score 1–0' : 'Score 0–1');
    expect(sent).toEqual([]);
  });
});

test('a match whose kind cannot be read is shown as neither kind', async ({ game, page }) => {
  await page.goto('/play');
  await startPassAndPlay(game, [ANNE, BEN], /^Junior/);
  await takeOver(game);
  await placeFrom(game, STARTS[ANNE]);
  await expect(game.part('hand-over')).toContainText(`Pass to ${BEN}`);

  // The page is refused its storage, while the worker, which holds the fleets, is not.
  await page.addInitScript(() => {
    if (sessionStorage.getItem('refused')) return;
    sessionStorage.setItem('refused', 'once');
    IDBFactory.prototype.open = () => {
      throw new DOMException('Lost', 'UnknownError');
    };
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('not letting the game save');
  await expect(page.locator('bs-board')).toHaveCount(0);
  await page.reload();
  expect(await takeOver(game)).toBe(BEN);
});

test('a hand-over cannot be skipped, holds the clock, and closes what was open', async ({
  game,
  page,
  context,
  supervise,
}) => {
  await game.arriveWith({ pace: 'instant', oneClickFire: true });
  await context.addInitScript(watchForLeaks);
  await page.goto('/play');
  await startPassAndPlay(game, ['', ''], /^Junior/, '10 min');
  expect(await takeOver(game)).toBe('Player 1');
  for (const label of STARTS[ANNE]) await game.type(label);
  await expect(game.part('ready')).toBeEnabled();
  await expect(game.part('clock')).toHaveCount(0);

  // The second tap is made the moment that there is a button for it, and then as the tenth of a run.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const button = document.querySelector('[data-testid="take-over"]');
      if (!button) return;
      observer.disconnect();
      button.click();
    });
    observer.observe(document.body, { subtree: true, childList: true });
  });
  await game.part('ready').press('Enter');
  await expect(game.part('take-over')).toHaveAttribute('aria-disabled', 'false');
  await game.part('take-over').dispatchEvent('click', { detail: 10 });
  await page.keyboard.press('Enter');
  expect(await takeOver(game)).toBe('Player 2');
  await placeFrom(game, STARTS[BEN]);

  const first = await firstToFire(game);
  await expect(game.part('clock')).toBeVisible();
  await game.square('enemy', 'C5').click();
  await expect(game.part('hand-over')).toContainText(`${first} missed.`);
  await expect(game.part('clock')).toHaveCount(0);
  // Nor does the second half of a double tap fire at the square that has come under it.
  await game.part('take-over').dblclick({ delay: 50 });
  await expect(game.part('clock')).toBeVisible();
  await expect(game.part('enemy-board').locator('[data-mark="open"]')).toHaveCount(25);
  const second = await page.getByRole('heading', { level: 1 }).innerText();

  await game.button('Battle log').click();
  await expect(page.getByRole('dialog')).toContainText('They missed at C5.');
  await game.setHidden(true);
  expect(await awaited(game)).toBe(second);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await game.setHidden(false);
  await takeOver(game);
  await game.button('Resign').click();

  // The turn is played in another tab, so the question is no longer this captain's to answer.
  const tab = supervise(await context.newPage());
  await tab.page.goto(page.url());
  expect(await takeOver(tab)).toBe(second);
  await tab.square('enemy', 'C5').click();
  await expect(game.part('hand-over')).toContainText(`Pass to ${first}`);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await tab.page.close();

  // A browser keeps the page for Back just as this event leaves it.
  await takeOver(game);
  const boardsKept = await page.evaluate(() => {
    dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
    return document.querySelectorAll('bs-board').length;
  });
  expect(boardsKept).toBe(0);

  await takeOver(game);
  await game.button('Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(game.part('verdict')).toHaveText(`${second} wins!`);
  await expect(page.getByRole('main')).toContainText(`${first} resigned.`);

  await page.goto('/play');
  await page.getByRole('button', { name: /^Pass and play/ }).click();
  await expect(page.getByRole('radio', { name: /^Junior/ })).toBeChecked();
  await page.getByLabel('Name of player 2').fill('player 1');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('different names');
  await expect(game.button('Start')).toBeDisabled();
});
