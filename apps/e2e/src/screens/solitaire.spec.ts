import { generate, nextHint, startingMarks, withMark } from '@battleship/solitaire';
import { expect, test } from '../fixtures';
import { markShips, nameOf, pathOf, SMALL_PUZZLE, square, squaresToMark } from '../puzzles';
import { signUp } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

test.use({ hasTouch: true });

/** The marks with which a puzzle first needs a hard deduction, whose hint is the longest kind. */
function upToHardStep(puzzle) {
  let marks = startingMarks(puzzle);
  for (let hint = nextHint(puzzle, marks); hint.level !== 'hard'; hint = nextHint(puzzle, marks))
    marks = withMark(puzzle, marks, hint.squares, hint.mark);
  return marks.flatMap((line, row) =>
    line.flatMap((mark, col) => (mark === 'unknown' ? [] : [[nameOf({ row, col }), mark[0]]])),
  );
}

test('a puzzle fits, with a hint, a mistake and its ending', async ({ game, page }) => {
  const puzzle = generate({ size: 10, level: 'hard', seed: 'screens' });
  await signUp(game, LONG_NAMES[2]);
  await page.goto(pathOf(puzzle));
  await page.getByRole('grid').evaluate((grid, keys) => {
    for (const [name, key] of keys) {
      const cell = grid.querySelector(`[data-square="${name}"]`);
      cell.focus();
      cell.dispatchEvent(new KeyboardEvent('keydown', { key }));
    }
  }, upToHardStep(puzzle));
  await game.part('hint').click();
  await expect(game.part('advice')).toContainText('Suppose');
  await expectToFit(page, 'solitaire-hint', game.part('hint'));

  const wrong = ['A1', 'B2', 'B3', 'B4', 'B5', 'B6'];
  await markShips(page, wrong);
  await expect(game.part('advice')).toContainText('break a rule');
  await expectToFit(page, 'solitaire-mistake', game.part('hint'));

  for (const name of wrong) await square(page, name).press('w');
  await markShips(page, squaresToMark(puzzle));
  await expect(game.part('solved')).toContainText(LONG_NAMES[2]);
  await expectToFit(page, 'solitaire-solved', page.getByRole('link', { name: 'Next puzzle' }));
});

test('the list of puzzles fits, and keeps only the latest thirty under way', async ({
  game,
  page,
}) => {
  await page.goto('/api/health');
  // Written out as the first format has it, which every later release must read.
  await page.evaluate(() => {
    const keep = (key, text) => localStorage.setItem(`battleship.solitaire.1.${key}`, text);
    const marks = 'Sssw--' + 'wwwwww' + 's-----' + 's-----' + '--S---' + '-----S';
    for (let day = 1; day <= 35; day++) {
      const date = day === 35 ? '2025-09-24' : null;
      const kept = {
        code: `old${day}`,
        width: 6,
        height: 6,
        level: 'medium',
        solutions: 'one',
        date,
      };
      const progress = { marks, ms: 9000, hints: 0, ending: null, solvedInMs: null, playedAt: day };
      keep(`puzzle.old${day}`, JSON.stringify({ ...kept, ...progress }));
    }
    keep('puzzle.broken', '{"code":');
    keep('best.10.hard', '3725000');
  });
  await page.goto(pathOf(SMALL_PUZZLE));
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(game.button('Show all 30')).toBeVisible();
  await expect(game.part('kept-puzzle').first()).toContainText('33% marked');
  await expect(game.part('best-times')).toContainText('1:02:05');
  await expectToFit(page, 'solitaire-choose', game.part('new-puzzle'));

  await page.getByRole('button', { name: /^Put away Puzzle of/ }).click();
  await game.button('Put away').click();
  const link = (row) => game.part('kept-puzzle').nth(row).getByRole('link');
  await expect(link(0)).toBeFocused();
  await game.button('Show all 29').click();
  await expect(link(3)).toBeFocused();
  await game.button('How to play').click();
  await expectToFit(page, 'solitaire-help', game.button('Close'));
});
