/**
 * What Hint says in solitaire. `line` is a row's letter or a column's number. `given`, `middle` and
 * `water` are squares, and `corners` a list of them. `run` is a square or a `stretch`, and `ships`,
 * `berths`, `places` and `taken` are lists of those, except that `ships` is a count in `but.line-over`.
 */
export const hint = {
  stretch: '{from} to {to}',

  'line-empty':
    '{axis, select, row {Row} other {Column}} {line} has a total of 0, so it is all water.',
  'line-met':
    '{axis, select, row {Row} other {Column}} {line} already has its {total, plural, one {one ship square} other {# ship squares}}, so {squareList} must be water.',
  'line-needs-all':
    '{axis, select, row {Row} other {Column}} {line} needs {missing, plural, one {one more ship square, and only one square is left} other {# more ship squares, and only # squares are left}}, so {squareList} must be ship.',
  'given-end': `{is, select,
    top {{given} is the top end of a ship, so the ship goes on below it, at {squareList}.}
    bottom {{given} is the bottom end of a ship, so the ship goes on above it, at {squareList}.}
    left {{given} is the left end of a ship, so the ship goes on to its right, at {squareList}.}
    other {{given} is the right end of a ship, so the ship goes on to its left, at {squareList}.}}`,
  'round-given': `{is, select,
    single {{given} is a whole ship, and ships never touch, so {squareList} must be water.}
    top {The ship at {given} goes only downwards, and ships never touch, so {squareList} must be water.}
    bottom {The ship at {given} goes only upwards, and ships never touch, so {squareList} must be water.}
    left {The ship at {given} goes only to the right, and ships never touch, so {squareList} must be water.}
    other {The ship at {given} goes only to the left, and ships never touch, so {squareList} must be water.}}`,
  'middle-by-water': `{direction, select,
    across {{middle} is the middle of a ship, which cannot run up and down because of the water at {water}. It runs across, so {squareList} must be ship.}
    other {{middle} is the middle of a ship, which cannot run across because of the water at {water}. It runs up and down, so {squareList} must be ship.}}`,
  'middle-by-edge':
    '{middle} is the middle of a ship at the edge of the grid. The ship can only run along the edge, so {squareList} must be ship.',
  corners:
    'Ships are straight and never touch, even at a corner. So {squareList}, diagonally next to {ships}, must be water.',
  'full-length':
    '{length, plural, one {No ship longer than 1 is left to find, so {run} is a whole ship} other {No ship longer than # is left to find, and {run} is already that long}}. So {squareList} must be water.',

  'middle-total': `{axis, select,
    row {{middle} is the middle of a ship. Running across, it would bring row {line} to at least {needed} ship squares, and the total is {total}. So it runs up and down, and {squareList} must be ship.}
    other {{middle} is the middle of a ship. Running up and down, it would bring column {line} to at least {needed} ship squares, and the total is {total}. So it runs across, and {squareList} must be ship.}}`,
  'must-grow':
    'No ship of {length} is left to find, so {run} is part of a longer one. It can go on only at {squareList}, which must be ship.',
  'too-long':
    'A ship square at {squareList} would join its neighbours into a ship of {length}, and the longest left to find has {longest}. So {squareList} must be water.',
  'only-berths.ship': `{count, plural,
    one {One ship of {length} is left to find, and the totals and marks leave it only one place: {berths}.}
    other {There are # ships of {length} left to find, and the totals and marks leave them only # places: {berths}.}} So {squareList} must be ship.`,
  'only-berths.water': `{count, plural,
    one {One ship of {length} is left to find, and the totals and marks leave it only one place: {berths}.}
    other {There are # ships of {length} left to find, and the totals and marks leave them only # places: {berths}.}} Ships never touch, so {squareList} must be water.`,
  'every-berth.ship':
    'One ship of {length} is left to find, and the totals and marks leave it only {count} places: {berths}. {count, plural, =2 {Both} other {All of them}} cover {squareList}, which must be ship.',
  'every-berth.water':
    'One ship of {length} is left to find, and the totals and marks leave it only {count} places: {berths}. {count, plural, =2 {Both} other {All of them}} touch {squareList}, which must be water.',
  'starves-line':
    'A ship at {squareList} would make {corners} water, and leave {axis, select, row {row} other {column}} {line} {left, plural, =0 {no square} one {only one square} other {only # squares}} for the {missing, plural, one {ship square} other {# ship squares}} that it still needs. So {squareList} must be water.',
  'nothing-fits':
    'Only ships of {lengths} are left to find, and none can cover {squareList} without running out of room, touching another ship or going over a total. So {squareList} must be water.',

  'suppose.ship': 'Suppose that {square} were ship.',
  'suppose.water': 'Suppose that {square} were water.',
  'then.corners': '{squareList}, diagonally next to {ships}, would be water.',
  'then.line-met':
    '{axis, select, row {Row} other {Column}} {line} would have its total of {total}, so {squareList} would be water.',
  'then.line-needs-all':
    '{axis, select, row {Row} other {Column}} {line} would need every square that it has left, so {squareList} would be ship.',
  'then.middle-blocked':
    'The ship with its middle at {middle} could only run {direction, select, across {across} other {up and down}}, so {squareList} would be ship.',
  'then.only-berths': 'The last ship of {length} would fit only at {berths}.',
  'but.line-over':
    'But then {axis, select, row {row} other {column}} {line} would have {ships} ship squares, and its total is {total}.',
  'but.line-short':
    'But then {axis, select, row {row} other {column}} {line} {most, plural, =0 {would be all water} one {could have only one ship square} other {could have only # ship squares}}, and its total is {total}.',
  'but.middle-stuck':
    'But then the ship with its middle at {middle} could run neither across nor up and down.',
  'but.run-too-long': `{count, plural,
    =0 {But then {run} would be longer than any ship in the fleet.}
    other {But then {run} would need a ship of {length} or more, and the fleet has none besides {taken}.}}`,
  'but.ship-too-many': `{count, plural,
    =0 {But then the grid would hold a ship of {length}, at {ships}, and the fleet has none.}
    other {But then the grid would hold {found} ships of {length}, at {ships}, and the fleet has only #.}}`,
  'but.no-berth': `{count, plural,
    one {But then the ship of {length} would fit nowhere.}
    other {But then the fleet’s # ships of {length} would {room, plural, =0 {fit nowhere} one {have only one place between them: {places}} other {have only # places between them: {places}}}.}}`,
  'so.ship': 'So {square} must be ship.',
  'so.water': 'So {square} must be water.',

  'mistake.ship': 'You marked {square} as ship, but it is water.',
  'mistake.water': 'You marked {square} as water, but a ship lies there.',
  'mistake-together':
    'This puzzle has several solutions, but none has all your marks. Take back {square}{others, plural, =0 {} one { and one more} other { and # more}}, and the rest will fit one.',
  'more-mistakes':
    '{others, plural, one {One other mark is} other {Another # marks are}} wrong too.',
  reveal:
    'No short deduction leads on from here, but trying every way shows that {square} is ship.',
  choice:
    'No short deduction leads on from here, and your marks may fit more than one solution. One of them has a ship at {square}.',
  solved: 'Every ship is found: the puzzle is solved.',
  impossible: 'This puzzle has no solution, so no hint can help.',
  stopped:
    'This puzzle takes too long to check, so there is no hint. More marks may make it quicker.',
} as const;
