import {
  dailyPuzzle,
  generate,
  levelOf,
  nextHint,
  solve,
  toCode,
  type Level,
  type Puzzle,
} from '@battleship/solitaire';
import type { Answers, Question } from './questions';

/** Only a link's puzzle can take this long. */
const PATIENCE_MS = 8000;

function withinPatience(): { shouldStop: () => boolean } {
  const end = performance.now() + PATIENCE_MS;
  return { shouldStop: () => performance.now() > end };
}

/** So that a friend's link to today's puzzle counts as the daily one. */
function isDaily(puzzle: Puzzle, level: Level | null, date: string): boolean {
  const recipe = dailyPuzzle(date);
  if (recipe.level !== level || recipe.size !== puzzle.rows.length) return false;
  return toCode(generate(recipe)) === toCode(puzzle);
}

function survey(puzzle: Puzzle, today: string): Answers['survey'] {
  const { solutions, end } = solve(puzzle, { limit: 2, ...withinPatience() });
  if (solutions > 1) return { solutions: 'several', level: null, date: null };
  if (end === 'stopped') return { solutions: 'unknown', level: null, date: null };
  if (solutions === 0) return 'impossible';
  const level = levelOf(puzzle);
  return { solutions: 'one', level, date: isDaily(puzzle, level, today) ? today : null };
}

function answer(question: Question): Answers[Question['kind']] {
  switch (question.kind) {
    case 'make':
      return generate(question.recipe);
    case 'survey':
      return survey(question.puzzle, question.today);
    case 'hint':
      return nextHint(question.puzzle, question.marks, withinPatience());
  }
}

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(answer(data)));
