import { LEVELS, MAX_GENERATED_SIZE, MIN_GENERATED_SIZE } from '@battleship/solitaire/plain';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { NewFlags } from '../puzzle/new-puzzle';
import type { SolveFlags } from '../puzzle/solve-file';
import { commandWith, oneOf, wholeNumber } from './flags';

const FORMAT_HELP = `
A puzzle is JSON, with rows and columns counted from zero, and up to 15 of each:
  { "rows": [2, 0, 1], "cols": [1, 1, 1], "fleet": [2, 1],
    "hints": [{ "row": 0, "col": 0, "is": "left" }] }
"is" is one of water, single, middle, top, bottom, left and right.

It exits with 0 for any count, 0 solutions too; with 1 if the file is not a
puzzle; and with 2 if the search was stopped.`;

function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds above 0.');
}

function newCommand(): Command {
  const options = [
    new Option(
      '--size <squares>',
      `the grid’s side, ${MIN_GENERATED_SIZE} to ${MAX_GENERATED_SIZE}`,
    )
      .argParser(wholeNumber(MIN_GENERATED_SIZE, MAX_GENERATED_SIZE))
      .default(10),
    new Option('--level <level>', LEVELS.join(', ')).argParser(oneOf(LEVELS)).default('medium'),
    new Option('--seed <text>', 'the same seed gives the same puzzle (default: a random one)'),
    new Option('--json', 'print the puzzle as JSON'),
  ];
  return commandWith(
    'new',
    'make a puzzle with one solution, which needs no guess',
    options,
  ).action(async (flags: NewFlags) => {
    const { printNewPuzzle } = await import('../puzzle/new-puzzle');
    printNewPuzzle(flags);
  });
}

function solveCommand(): Command {
  const options = [
    new Option('--time-limit <seconds>', 'stop a search that takes longer')
      .argParser(seconds)
      .default(20),
    new Option('--json', 'print the count and the solution as JSON'),
  ];
  return commandWith('solve', 'count a puzzle’s solutions, up to 100,000, and show one', options)
    .argument('<file>', 'a puzzle as JSON, or - for standard input')
    .addHelpText('after', FORMAT_HELP)
    .action(async (file: string, flags: SolveFlags) => {
      const { solveFile } = await import('../puzzle/solve-file');
      await solveFile(file, flags);
    });
}

export function puzzleCommand(): Command {
  return commandWith('puzzle', 'make and solve solitaire puzzles', [])
    .addCommand(newCommand())
    .addCommand(solveCommand());
}
