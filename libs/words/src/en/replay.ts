/** Replays and their reviews. */
export const replay = {
  branchFrom: 'Play on from move {move}',
  midSalvo: 'A salvo is fired whole, so the board has gone back to before it.',
  aboutBranch: 'A new match starts from this position. It is unrated, and counts nowhere.',
  'aboutBranch.weapons': 'Each fleet has the weapons that it had left then.',
  // Labels over a choice of captains, and one of AI levels.
  takePlaceOf: 'Take the place of',
  againstLevel: 'Against the',
  pairing: '<first></first> against <second></second>',
  cancel: 'Cancel',
  start: 'Start',

  openMatchFile: 'Open a match file',
  fileLabel: 'A match that was exported from a replay',
  chooseFile: 'Choose a file',
  checkingFile: 'Checking the file…',
  openAnother: 'Open another',
  fileStaysHere: 'It is checked and reviewed in this browser, and is not uploaded.',

  moves: 'Moves',
  sank: 'Sank {ship}',
  hit: 'hit',
  miss: 'miss',
  // `weapon` is its name.
  strike:
    '{weapon}: {hits, plural, =0 {no hit} one {# hit} other {# hits}} in {squares, plural, one {# square} other {# squares}}',
  'sonar.contact': 'Sonar: a contact',
  'sonar.clear': 'Sonar: clear water',

  // An `aim` below is one of these or a square. `share`, `chance` and `best` are percentages.
  'aim.across': '{square} across',
  'aim.down': '{square} down',
  expected: '{hits, number, tenths} hits were expected.',
  'expected.estimated': 'About {hits, number, tenths} hits were expected.',
  contactChance: 'The chance of a contact was {chance}.',
  'contactChance.estimated': 'The chance of a contact was about {chance}.',
  'worth.best': 'No aim was better.',
  'worth.ofAim': 'It was worth {share} of the best aim, {aim}.',
  'worth.ofShot': 'It was worth {share} of a plain shot at {aim}.',

  fileUnreadable: 'The file could not be opened. Try again.',

  raceChart: 'The ship squares that each captain had left, move by move',
  'raceChart.sides': 'The ship squares that each side had left, move by move',
  takesLead: 'Move {move}: {name} takes the lead',

  replay: 'Replay',
  goToMatch: 'Go to the match',
  openingLog: 'Opening the log…',
  notExported: 'The match was not exported',
  close: 'Close',

  home: 'Home',
  playOnFromHere: 'Play on from here',
  export: 'Export',
  more: 'More',
  shipsShown: 'Ships shown',
  allShips: 'All ships',
  whatTheyKnew: 'What {name} knew',
  heatMap: 'Heat map',
  legend: 'Chance before this shot: {least} <ramp></ramp> {most}',
  noLegend: 'Step to a shot to see its chances.',
  onDevice: 'On this device',
  wasOnDevice: 'Played on this device: it counts in no rating or leaderboard.',
  wasRewound: 'This match was rewound. The replay shows the line that stood.',
  wasVoided: 'An admin voided this match, so its result counts nowhere.',
  wasBranched: 'This match went on from the middle of another.',
  show: 'Show',
  workingOutChances: 'Working out the chances…',
  reportPlayer: 'Report <bdi>{name}</bdi>',
  noBattle: 'This match ended before the battle, so there is nothing to replay.',
  review: 'Review',
  noWinner: 'Nobody won this match.',
  won: '{name} won.',
  withWeapons: 'With weapons',
  rewound: 'Rewound',
  voided: 'Voided',
  openingHeadline: 'The fleets are in place.',
  'openingHeadline.hunt': 'The fleet is in place.',
  openingDetail: 'Press Play, or step through the moves.',

  tryAgain: 'Try again',
  accuracy: 'Accuracy',
  luck: 'Luck',
  memoryAndLuck: 'Memory, luck',
  weapons: 'Weapons',
  couldNotHit: 'Could not hit',
  shots: '{count, plural, one {# shot} other {# shots}}',
  hiding: 'Hiding',
  'hiding.hunt': 'The fleet',
  howToReadThis: 'How to read this',
  aboutChance:
    'A shot’s chance is the share of all the layouts that fitted what its shooter knew, taken as equally likely, that had a ship on that square. Where too many fitted to count, as early on or in a crowded sector, it is an estimate, and says so.',
  aboutAccuracy:
    'Accuracy is how near each shot’s chance was to the best on offer, leaving out shots that the clock fired. The likeliest square is not always the best play in the long run: one a little less likely can leave less to search, and a rival may have habits.',
  aboutLuck:
    'Luck sets the hits made against the sum of the shots’ chances. Hiding is what the Captain AI needs to clear this fleet, against one dealt at random. The chart shows the ship squares that each captain had left.',
  'aboutAccuracy.hunt':
    'Accuracy is how near each shot’s chance was to the best on offer. The likeliest square is not always the best play in the long run: one a little less likely can leave less to search.',
  'aboutLuck.hunt':
    'Luck sets the hits made against the sum of the shots’ chances. The fleet’s figure is what the Captain AI needs to clear it, against one dealt at random.',
  aboutWeapons:
    'The use of a weapon is one move. Its worth is an estimate of the turns that it saves, by hitting ships and by searching water. Accuracy sets that against the best aim of the same weapon, or the best plain shot, and does not judge holding a weapon back. Luck counts the hits that were expected of it, and none for sonar. Chances take in what sonar had found, and Hiding is in plain shots.',
  aboutMemory:
    'The chances know nothing of earlier matches. So a shot that the Admiral fired from memory can lower its accuracy, and such a hit counts with its luck.',
  aboutSides:
    'A side’s figures are for all its captains’ moves together, and the chart adds up the fleets that it had afloat.',
  weaponFigures:
    '{uses, plural, =0 {None used} one {# use: {hits, plural, one {# hit} other {# hits}}, {expectedHits, number, tenths} expected} other {# uses: {hits, plural, one {# hit} other {# hits}}, {expectedHits, number, tenths} expected}}',
  luckFigures:
    '{hits, plural, one {# hit} other {# hits}}, {expectedHits, number, tenths} expected',
  hidingFigures:
    '{shots, plural, one {# shot} other {# shots}} to find, usually {usual, number, integer}',

  // The same as `party`’s `aiName`.
  partyAi: '{level} {colour}',

  firstMove: 'First move',
  firstMoveHint: 'First move (Home)',
  back: 'Back',
  backHint: 'Back (Left arrow)',
  pause: 'Pause',
  play: 'Play',
  next: 'Next',
  nextHint: 'Next (Right arrow)',
  lastMove: 'Last move',
  lastMoveHint: 'Last move (End)',
  move: 'Move',
  speed: 'Speed',
  times: '{speed, number}×',

  tryStep: 'Try again: {step} of {steps}',
  theirFleet: 'Their fleet, as it was then',
  watersAsKnown: 'Their waters, as they were known',
  backToReplay: 'Back to the replay',
  showBest: 'Show the best',
  nextShot: 'Next shot',
  nextMove: 'Next move',
  tryWith: 'Aim',
  'means.across': 'Across',
  'means.down': 'Down',
  'means.shot': 'Plain shot',
  'tryQuestion.use': `{weapon, select,
    airstrike {Move {move}, an airstrike at {aim}, was worth {share} of the best. What was better?}
    barrage {Move {move}, a barrage at {aim}, was worth {share} of the best. What was better?}
    torpedo {Move {move}, a torpedo from {aim}, was worth {share} of the best. What was better?}
    strafe {Move {move}, a strafe at {aim}, was worth {share} of the best. What was better?}
    other {Move {move}, sonar at {aim}, was worth {share} of the best. What was better?}}`,
  'tryUse.best': '{aim}: nothing was better.',
  'tryUse.good': '{aim}: {share} of the best, which is about as good.',
  'tryUse.better': '{aim}: {share} of the best. Better, but there is more to be had.',
  'tryUse.noBetter': '{aim}: {share} of the best. That is no better.',
  'tryBest.contact': '{square}: {chance}. None was better: sonar had found a ship near there.',
  'tryQuestion.miss':
    'Move {move} missed at {square}, where the chance was {chance}. Another square had {best}. Which?',
  'tryQuestion.hit':
    'Move {move} hit at {square}, but by luck: the chance was {chance}. Another square had {best}. Which?',
  'tryBest.hit': '{square}: {chance}. None was better: it lies beside a hit.',
  'tryBest.room': '{square}: {chance}. None was better: the ships left fit there in the most ways.',
  tryBetter: '{square}: {chance}. Better, but there is a likelier square.',
  tryNoBetter: '{square}: {chance}. That is no better.',
} as const;
