/** Drills, and the timed run. */
export const drill = {
  drills: 'Drills',
  question: 'Find the best square.',
  hint: `{count, plural,
    one {Which is likeliest to hit? The last ship has a length of {lengths}.}
    other {Which is likeliest to hit? The ships left have lengths {lengths}.}}`,
  noTouching: 'Ships may not touch.',
  board: 'Enemy waters, in which to find the best square',
  skip: 'Skip',
  next: 'Next drill',
  looking: 'Looking for your drills…',
  making: 'Setting up a position…',
  notMade: 'A position could not be set up. Check your connection, and try again.',
  tryAgain: 'Try again',

  own: 'Your match',
  generated: 'Generated',
  'source.own': `{due, plural,
    one {From one of your matches. It is the last that is due.}
    other {From one of your matches. # drills are due.}}`,
  'source.nobody':
    'This position is generated. Finish a duel on this server, and your own worst shots come back here.',
  'source.none':
    'This position is generated, as you have no drills of your own yet. They come from your duels on this server.',
  'source.later': 'This position is generated. The next of your own is due on {when}.',
  'source.seen': 'This position is generated, as you have seen all of your own that were due.',
  'source.pending': 'This position is generated, while your matches are being looked through.',
  'source.away': 'This position is generated, as your own cannot be fetched just now.',

  'verdict.best': 'Right: no square beats {square}.',
  'verdict.near': 'Right: {square} is nearly as good as {best}.',
  'verdict.wrong': '{best} is better than {square}.',
  'merit.line': `{ways, plural,
    one {{square} is in line with the hits: a ship fits over it and two or more of them in one way.}
    other {{square} is in line with the hits: a ship fits over it and two or more of them in # ways.}}`,
  'merit.hit': `{ways, plural,
    one {{square} follows up a hit: a damaged ship fits over it in one way.}
    other {{square} follows up a hit: a damaged ship fits over it in # ways.}}`,
  'merit.contact': `{ways, plural,
    one {{square} is inside a sonar contact, and the ships left fit over it in one way.}
    other {{square} is inside a sonar contact, and the ships left fit over it in # ways.}}`,
  'merit.room': `{ways, plural,
    one {No square has more room than {square}: the ships left fit over it in one way.}
    other {No square has more room than {square}: the ships left fit over it in # ways.}}`,
  'merit.fleets': `{ways, plural,
    one {The ships left fit over {square} in one way, and it comes first once they must all fit together.}
    other {The ships left fit over {square} in # ways, and it comes first once they must all fit together.}}`,
  'flaw.clear': 'Sonar had found no ship at {square}.',
  'flaw.noFit': 'No ship that is left fits over {square}.',
  'flaw.away': 'No damaged ship can reach {square}.',
  'flaw.offLine': 'A ship over {square} could cover only one hit.',
  'flaw.outsideContact': '{square} is outside the contact.',
  'flaw.fewerWays':
    '{ways, plural, one {{square} has only one such way.} other {{square} has only # such ways.}}',

  chances: 'Chances of a hit',
  'mark.best': 'Best',
  'mark.answer': 'Yours',
  'mark.fired': 'In the match',
  estimates: 'These chances are estimates.',
  seeMove: 'See move {move, number}',
  comesBack: 'It comes back on {when}.',
  answeredBefore: 'You had answered this one already. It comes back on {when}.',
  unsent: 'Your answer will be sent when the server is back, if this tab stays open.',

  run: 'Timed run',
  runHeadline: 'Three minutes on the clock',
  runRules:
    'Find the best square in one position after another. A right answer wins a point. A wrong one costs a point and three seconds.',
  start: 'Start',
  timeLeft: 'Time left',
  points: '{score, plural, =-1 {# point} one {# point} other {# points}}',
  score: 'Score',
  figure: '{score, number}',
  best: 'Your best',
  bestSoFar: 'Your best score is {score, number}.',
  timeUp: 'Time is up',
  'timeUp.named': 'Time is up, {name}',
  newBest: 'A new best!',
  'newBest.named': 'A new best for {name}!',
  tally: 'You got {right, number} right and {wrong, number} wrong.',
  runAgain: 'Run again',
  goOver: 'See mistakes',
  mistake: 'Mistake {step, number} of {steps, number}',
  nextMistake: 'Next mistake',
  backToScore: 'Back to the score',
} as const;
