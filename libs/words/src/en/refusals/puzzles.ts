/** What is wrong with a solitaire puzzle. A `place` is a path into its JSON, such as `hints[2].row`. */
export const PUZZLES = {
  'invalid-puzzle.fleet': 'The puzzle needs {place}: a list of the ships’ lengths.',
  'invalid-puzzle.hint': '{place} must be an object with row, col and is.',
  'invalid-puzzle.hints': '{place} must be a list of given squares, or be left out.',
  'invalid-puzzle.length':
    '{place} is {found}, but a ship’s length must be a whole number, 1 or more.',
  'invalid-puzzle.lines': '{place} has {count} totals, but a grid has 1 to {max} each way.',
  'invalid-puzzle.link': 'This link to a puzzle is damaged or cut short. Ask for it again.',
  'invalid-puzzle.link-version':
    'This link holds no puzzle that this Battleship can read. It is damaged, or from a later version.',
  'invalid-puzzle.missing': '{place} is missing.',
  'invalid-puzzle.object': 'A puzzle is one object, with rows, cols, fleet and hints.',
  'invalid-puzzle.piece': '{place} is {found}, but must be one of {pieces}.',
  'invalid-puzzle.square':
    '{place} is {found}, but must be on the grid: a whole number from 0 to {max}.',
  'invalid-puzzle.total': '{place} is {found}, but a total must be a whole number, 0 or more.',
  'invalid-puzzle.totals': 'The puzzle needs {place}: a list of totals, one for each line.',
} as const;
