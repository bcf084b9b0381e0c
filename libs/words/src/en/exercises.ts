/** The lessons that are a row of positions. Those are drawn in `libs/ai/src/lessons/exercises.ts`. */
export const exercise = {
  showMe: 'Show me',
  tryAgain: 'Try again',
  next: 'Next',

  chase: 'Hit the {ship} within {shots} shots.',
  tally:
    '{shots, plural, one {# shot} other {# shots}} left, and {places, plural, one {# place} other {# places}} where it can be.',
  fireAt: 'Fire at {squares}.',
  'outcome.found': 'A hit! The {ship} had nowhere else to be.',
  'outcome.escaped': 'The {ship} slipped through.',
  gapLeft: 'Your shots left a gap that it fits in. Carry the pattern on, and there is none.',
  'everySecond.tip':
    'It hides in the last place you look. It is 2 long, so carry on the chessboard pattern.',
  'everySecond.why':
    'Every ship of 2 or more covers both colours of a chessboard, so one colour is enough. That is parity.',
  'everyThird.tip': 'It is 3 long, so wider gaps are safe. Carry on the diagonals.',
  'everyThird.why': 'With no ship shorter than 3 left, every third diagonal is enough.',
  'everyFourth.tip': 'It is 4 long. Where must the next diagonal go?',
  'everyFourth.why': 'Every fourth diagonal is enough: just 8 of these 36 squares.',

  right:
    'Yes! {count} of the ship’s {all} places {count, plural, one {covers} other {cover}} {square}.',
  noRoom: 'The {ship} has no room to lie over {square}. Try another square.',
  tooFew:
    '{count} of the ship’s {all} places {count, plural, one {covers} other {cover}} {square}. More cover another square.',
  tooMany:
    '{count} of the ship’s {all} places {count, plural, one {covers} other {cover}} {square}. Fewer cover another square.',
  counts: 'Each number counts the places that cover its square.',
  'choose.any': 'Choose a square that has a number.',
  'choose.most': 'Choose a square with the highest number.',
  'choose.fewest': 'Choose a square with the lowest number.',

  'fits.ask': 'Choose a square where the Battleship can be.',
  'fits.tip': 'It is the only ship left, and it needs 4 open squares in a line.',
  'fits.why': 'Most of this sea is too cramped for it. A shot there can only miss.',
  'crossing.ask': 'Where is the Submarine likeliest?',
  'crossing.tip': 'It is 3 long. Look for a square with room both across and down.',
  'crossing.why': 'A long row and a long column cross here, so one shot tries both.',
  'afterHit.ask': 'You hit the Battleship at {square}. Where next?',
  'afterHit.tip': 'It is 4 long. Which way does it have room to lie?',
  'afterHit.why': 'Its column is too short for it, so it lies across. This shot cannot miss.',

  'middle.ask': 'Where is the Submarine likeliest?',
  'middle.tip': 'It is 3 long, and was dropped anywhere in this sea at random.',
  'middle.why': 'A ship can reach the middle from every side, so the AI starts there.',
  'corner.ask': 'And where is it least likely?',
  'corner.tip': 'Look for a square that few of its places cover.',
  'corner.why': 'A ship can cover a corner in only two ways: a third as many as in the middle.',
  'lateEdge.ask': 'Later on, where is it likeliest?',
  'lateEdge.tip': 'Many shots have missed. Where does it still have most room?',
  'lateEdge.why': 'Once the middle is full of misses, the edges are where the room is.',
  'edgeHit.ask': 'You hit it at {square}, on the edge. Where next?',
  'edgeHit.tip': 'It lies along the edge, or points into the sea. Which has more places?',
  'edgeHit.why': 'It can lie along the edge in three ways, and inwards in only one.',
} as const;
