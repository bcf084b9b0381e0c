/** Solitaire's pages. What a hint says is in `solitaire-hints.ts`. */
export const puzzle = {
  solitaire: 'Solitaire',
  about:
    'Find the fleet from the totals of the rows and columns. Ships never touch, and you never need to guess.',
  newPuzzle: 'New puzzle',
  size: 'Size',
  level: 'Level',
  'aboutLevel.easy': 'Count each row and column, and keep the ships apart.',
  'aboutLevel.medium': 'Also work out where the ships that are left can fit.',
  'aboutLevel.hard': 'Also suppose one thing, and follow it a few steps until it fails.',
  start: 'Start',
  continue: 'Continue',
  dailyOf: 'Puzzle of {date}',
  showAll: 'Show all {count, number}',
  dropNamed: 'Put away {name}, {state}',
  'drop.title': 'Put this puzzle away?',
  'drop.consequence': 'Your marks on it are cleared, and it leaves this list.',
  'drop.action': 'Put away',
  'drop.keep': 'Keep it',
  bestTimes: 'Best times',
  noBestTime: 'None yet',
  aboutBestTimes:
    'A first solve with no hints counts. Times and progress are kept in this browser.',
  notKept:
    'This browser’s storage is full or blocked, so your progress lasts only until you close or reload this tab.',

  making: 'Hiding the fleet…',
  checking: 'Checking the puzzle…',
  workerFailed: 'The solver could not be run. Check your connection, and reload the page.',
  noSuchDate: 'That address holds no date of the calendar.',
  notYet: 'That day’s puzzle is not out yet.',
  impossible:
    'The puzzle in this link has no solution: no fleet fits its totals and given squares.',
  'solutions.several': 'This puzzle has more than one solution. Any of them will do.',
  'solutions.unknown': 'This puzzle took too long to check. It may have no solution, or several.',
  tryAgain: 'Try again',
  chooseAnother: 'Choose a puzzle',

  back: 'Back',
  menu: 'Menu',
  time: 'Time',
  hideTimer: 'Hide the timer',
  showTimer: 'Show the timer',
  restart: 'Restart',
  playAgain: 'Play it again',
  share: 'Share',
  howToPlay: 'How to play',
  settings: 'Settings',
  close: 'Close',
  undo: 'Undo',
  redo: 'Redo',
  pens: 'What a tap marks first',
  'pen.water': 'Water first',
  'pen.ship': 'Ship first',
  'penName.water': 'Water',
  'penName.ship': 'Ship',
  hint: 'Hint',
  apply: 'Apply',
  erase: 'Erase',
  closeHint: 'Close the hint',
  thinking: 'Looking for the next step…',
  fleetAndAdvice: 'The fleet, and advice',
  goal: 'Find the fleet. Totals count ship squares, and ships never touch.',
  'tapping.water':
    'Tap once for water, and twice for ship. Drag to mark several squares, and tap a total to fill its line.',
  'tapping.ship':
    'Tap once for ship, and twice for water. Drag to mark several squares, and tap a total to fill its line.',
  clash:
    'The striped squares break a rule: ships may not touch, and must match the fleet and the given pieces.',
  fullButWrong:
    'Every square is marked, but something is wrong. Check the totals and the fleet, or take a hint.',

  grid: 'Puzzle of {height, number} rows and {width, number} columns',
  gridKeys:
    'Arrow keys move. Space changes a square, S marks ship, W marks water, and Delete clears. The totals are in the last column and the last row, where Space fills the line.',
  'mark.unknown': 'unmarked',
  'mark.water': 'water',
  'mark.ship': 'ship',
  'shape.unsure': 'ship',
  'shape.single': 'ship of one square',
  'shape.middle': 'middle of a ship',
  'shape.top': 'top end of a ship',
  'shape.bottom': 'bottom end of a ship',
  'shape.left': 'left end of a ship',
  'shape.right': 'right end of a ship',
  'square.given': 'given',
  'square.clashing': 'breaks a rule',
  'hinted.ship': 'the hint says ship',
  'hinted.water': 'the hint says water',
  'hinted.unknown': 'the hint says that this is a mistake',
  'hinted.grounds': 'the hint rests on this',
  // `name` is a row’s letter or a column’s number.
  'total.short':
    '{axis, select, row {Row} other {Column}} {name} has {ships, number} of {total, number}.',
  'total.met': '{axis, select, row {Row} other {Column}} {name} has its total of {total, number}.',
  'total.over':
    '{axis, select, row {Row} other {Column}} {name} has too many: {ships, number} of {total, number}.',
  'total.starved':
    '{axis, select, row {Row} other {Column}} {name} has {ships, number} of {total, number}, and too much water.',
  fleet: 'The fleet',
  shipToFind: 'Ship of {length, number}',
  shipFound: 'Ship of {length, number}, found',
  'told.few': '{squares}: {mark, select, ship {ship} water {water} other {cleared}}.',
  'told.many':
    '{count, number} squares: {mark, select, ship {ship} water {water} other {cleared}}.',
  'told.found': 'A ship of {length, number} is found.',

  solved: 'Solved, Captain!',
  solvedBy: 'Solved, {name}!',
  best: 'Best',
  'ending.best': 'That is your best time!',
  'ending.slower': 'You took no hints.',
  'ending.again': 'A second solve sets no best time.',
  'ending.unranked': 'A custom puzzle sets no best time.',
  hinted: 'With {count, plural, one {# hint} other {# hints}}, it sets no best time.',
  next: 'Next puzzle',

  'share.title': 'Share this puzzle',
  'share.link': 'Link to the puzzle',
  'share.about': 'The link holds the puzzle, and none of your marks.',
  // `kind` is a size and a level, and `time` is such as "3:07".
  'share.invite': 'Can you solve this Battleship solitaire ({kind})?',
  'share.solved':
    'I solved this Battleship solitaire ({kind}) in {time}{hints, plural, =0 {} one {, with # hint} other {, with # hints}}. Can you?',

  'help.region': 'Rules, marks and keys',
  'help.rules':
    'A fleet is hidden in the grid. Each total says how many squares of its row or column hold a ship. Ships lie across or down, and never touch, not even at a corner.',
  'help.water': 'Water',
  'help.unsure': 'Ship, of a shape not yet known',
  'help.single': 'A whole ship of one square',
  'help.end': 'An end: the ship goes on from its flat side',
  'help.middle': 'A middle: the ship goes on both ways, across or down',
  'help.given': 'A given square, which cannot be changed',
  'help.marking':
    'Tap a square to go from water to ship to unmarked, or right-click to go the other way. Drag to mark several. The puzzle is solved once every ship is marked.',
  'help.totals':
    'Tap a total to fill the rest of its line with water, or with ship if it needs every square. A total is ticked when it is met, solid red when its line has too many ships, and ringed when it has too much water.',
  'help.keys':
    'The arrow keys move, and with <key>Shift</key> spread a mark. <key>Space</key> acts as a tap, <key>S</key> marks ship, <key>W</key> water, and <key>Delete</key> clears. <key>H</key> shows a hint, and again applies it. <key>Ctrl Z</key> undoes, and <key>Ctrl Y</key> redoes.',
} as const;
