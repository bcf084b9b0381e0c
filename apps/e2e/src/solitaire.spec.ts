import { fromCode } from '@battleship/solitaire';
import { expect, PHONE, test } from './fixtures';
import { drawing, markShips, pathOf, SMALL_PUZZLE, square, squaresToMark, total } from './puzzles';

const spoken = (page) => page.locator('.cdk-live-announcer-element');
const expectGrid = (page, rows) => expect.poll(() => drawing(page)).toBe(rows);

/** In short steps, since one long jump of the clock is a sleep. */
async function letMinutesPass(page, minutes) {
  for (let step = 0; step < 3 * minutes; step++) await page.clock.fastForward('00:20');
}

test('a puzzle is solved by mouse, keyboard and hint, across a reload and two tabs', async ({
  game,
  page,
  context,
  supervise,
}) => {
  await page.clock.install();
  await page.goto(`${pathOf(SMALL_PUZZLE)}.`);
  await expectGrid(page, '#..... ...... ...... ...... ..#... .....#');
  await expect(square(page, 'A1')).toHaveAccessibleName('A1, left end of a ship, given');
  await expect(game.part('advice')).toContainText('Find the fleet');
  await page.keyboard.press('ArrowDown');
  await expect(square(page, 'A1')).toBeFocused();

  // A tap goes round, the other button goes the other way, and a given square stays.
  await square(page, 'A1').click();
  await square(page, 'A2').dblclick();
  await square(page, 'A3').click({ button: 'right' });
  await square(page, 'A4').click();
  await expect(square(page, 'A3')).toHaveAccessibleName('A3, right end of a ship');
  await expect(page.getByRole('img', { name: 'Ship of 3, found' })).toBeVisible();
  await total(page, 'B').click();
  await expectGrid(page, '###~.. ~~~~~~ ...... ...... ..#... .....#');

  // A drag is one step, and its water passes over a ship.
  await square(page, 'E1').dragTo(square(page, 'E6'));
  await expectGrid(page, '###~.. ~~~~~~ ...... ...... ~~#~~~ .....#');
  await game.button('Undo').click();
  await expectGrid(page, '###~.. ~~~~~~ ...... ...... ..#... .....#');
  await page.keyboard.press('Control+y');
  await expect(square(page, 'E6')).toHaveAttribute('data-mark', 'water');

  // The keyboard reaches squares and totals from one tab stop.
  await square(page, 'C1').focus();
  for (const key of ['s', 'Shift+ArrowDown', 'End', 'Space']) await page.keyboard.press(key);
  await expect(total(page, 'D')).toBeFocused();
  await expect(total(page, 'D')).toHaveAccessibleName('Row D has its total of 1.');
  await expect(spoken(page)).toHaveText('5 squares: water.');
  await expect(page.getByRole('grid').locator('[tabindex="0"]')).toHaveCount(1);

  // A mistake shows in the totals, and Hint points at it.
  await square(page, 'C3').press('s');
  await expect(total(page, '3')).toHaveAccessibleName('Column 3 has too many: 3 of 2.');
  await expect(spoken(page)).toContainText('C3: ship. Column 3 has too many');
  await page.keyboard.press('h');
  await expect(game.part('advice')).toContainText('You marked C3 as ship, but it is water.');
  await expect(square(page, 'C3')).toHaveAttribute('data-hinted', 'unknown');
  await game.button('Erase').click();
  const before = '###~.. ~~~~~~ #..... #~~~~~ ~~#~~~ .....#';
  await expectGrid(page, before);
  await page.keyboard.press('h');
  await expect(game.part('advice')).toContainText(/must be|all water/);
  await page.keyboard.press('h');
  await expect.poll(() => drawing(page)).not.toBe(before);
  await page.keyboard.press('Control+z');

  // A hint that is closed leaves the focus on Hint.
  await page.keyboard.press('h');
  await game.button('Close the hint').press('Enter');
  await expect(game.part('hint')).toBeFocused();

  // A Russian keyboard's keys are those of S and Z.
  await square(page, 'F1').focus();
  await square(page, 'F1').dispatchEvent('keydown', { key: 'ы', code: 'KeyS' });
  await expect(square(page, 'F1')).toHaveAttribute('data-mark', 'ship');
  await square(page, 'F1').dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await expectGrid(page, before);

  // The timer stands while the tab is hidden or the device sleeps, and a reload loses nothing.
  await letMinutesPass(page, 2);
  await game.setHidden(true);
  await letMinutesPass(page, 2);
  await game.setHidden(false);
  await page.clock.fastForward('30:00');
  await page.reload();
  await expectGrid(page, before);
  await expect(page.getByRole('timer')).toHaveText(/^[23]:\d\d$/);
  await game.button('Hide the timer').click();
  await expect(page.getByRole('timer')).toHaveCount(0);

  // Another tab finds it under Continue, and an undo here leaves what was marked there.
  await square(page, 'A5').click();
  const other = supervise(await context.newPage());
  await other.page.goto('/solitaire');
  await other.part('kept-puzzle').getByRole('link').click();
  await total(other.page, 'F').click();
  await expectGrid(page, '###~~. ~~~~~~ #..... #~~~~~ ~~#~~~ ~~~~~#');
  await game.button('Undo').click();
  await expectGrid(other.page, '###~.. ~~~~~~ #..... #~~~~~ ~~#~~~ ~~~~~#');
  await other.page.close();

  await total(page, 'A').click();
  await expect(game.part('advice')).toHaveText('Row A has 3 of 4, and too much water.');
  await total(page, 'C').click();
  await expect(game.part('advice')).toContainText('Every square is marked, but something is wrong');
  await square(page, 'B1').press('Delete');
  await markShips(page, ['A6', 'C4', 'C5']);
  await expect(page.getByRole('heading', { name: 'Solved, Captain!' })).toBeFocused();
  await expect(game.part('solved')).toContainText('With 3 hints, it sets no best time.');
  await expect(game.part('best-time')).toHaveCount(0);
  await expect(page.getByRole('gridcell', { name: /unmarked/ })).toHaveCount(0);
  await game.button('Share').click();
  await expect(page.getByLabel('Link to the puzzle')).toHaveValue(page.url());
  await game.button('Close').click();

  // The next one, with no hints, sets a best time, which solving it again does not beat.
  const first = page.url();
  await page.getByRole('link', { name: 'Next puzzle' }).click();
  await page.waitForURL(({ href }) => href.includes('/p/') && href !== first);
  await expect(game.part('hint')).toBeVisible();
  const ships = squaresToMark(fromCode(page.url().split('/').at(-1)).value);
  await letMinutesPass(page, 2);
  await markShips(page, ships);
  await expect(game.part('solved')).toContainText('That is your best time!');
  await game.fromMenu('Play it again');
  await expect(game.part('hint')).toBeVisible();
  await markShips(page, ships);
  await expect(game.part('solved')).toContainText('A second solve sets no best time.');
  await expect(game.part('solved-time')).toHaveText(/^0:\d\d$/);
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(game.part('best-times')).toContainText(/2:\d\d/);
  await expect(game.part('kept-puzzle')).toHaveCount(0);
});

test.describe('on a phone whose storage is full', () => {
  test.use(PHONE);

  test('a finger plays on, and a bad link says what is wrong with it', async ({ game, page }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await page.goto(pathOf(SMALL_PUZZLE));
    await expect(page.getByRole('alert')).toContainText('storage is full or blocked');
    const centre = (name) => game.pointOn(square(page, name));
    await game.swipe(await centre('B2'), await centre('F2'));
    await game.button('Ship first').tap();
    await square(page, 'A6').tap();
    // As voice control clicks: with no pointer.
    await square(page, 'C1').dispatchEvent('click');
    const marked = '#....# .~.... #~.... .~.... .~#... .~...#';
    await expectGrid(page, marked);
    await game.fromMenu('Restart');
    await expectGrid(page, '#..... ...... ...... ...... ..#... .....#');
    await game.button('Undo').tap();
    await expectGrid(page, marked);

    await page.goto(pathOf(SMALL_PUZZLE).slice(0, -2));
    await expect(page.getByRole('alert')).toContainText('damaged or cut short');
    await page.goto(pathOf({ ...SMALL_PUZZLE, fleet: [3, 3, 2, 1, 1] }));
    await expect(page.getByRole('alert')).toContainText('has no solution');
    await page.goto('/solitaire/daily/2999-01-01');
    await expect(page.getByRole('alert')).toContainText('not out yet');
    await page.goto(pathOf({ rows: [1, 0, 1], cols: [1, 0, 0, 1], fleet: [1, 1], hints: [] }));
    await expect(game.part('advice')).toContainText('more than one solution');
    await markShips(page, ['A4', 'C1']);
    await expect(game.part('solved')).toContainText('A custom puzzle sets no best time.');
  });
});
