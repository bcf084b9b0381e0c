/** How to play. */
export const help = {
  howToPlay: 'How to play',
  rulesAndKeys: 'Rules and keys',
  hideYourFleet: 'Hide your fleet',
  placing:
    'Drag each ship onto your {size} × {size} chart, or choose a ship and then a square. Rotate turns the chosen ship. {contact, select, allowed {Ships may touch, but not overlap.} other {Ships may not touch, even at a corner.}}',
  findTheirs: 'Find theirs',
  'turn.alternate': 'Choose a square in the enemy’s waters and press Fire. Then they fire at you.',
  'turn.hit-again':
    'Choose a square in the enemy’s waters and press Fire. A hit earns another shot.',
  'turn.salvo':
    'Mark one square in the enemy’s waters for each ship you have afloat, and press Fire.',
  sinking:
    'A ship sinks when all its squares are hit. {sinking, select, outline {Its wreck is then shown.} other {You are told its name, but not where it lay.}} Sink their whole fleet first to win.',
  yourAim: 'Your aim',
  miss: 'Miss',
  hit: 'Hit',
  wreckage: 'Part of a sunk ship',
  freeWater: 'Empty water beside a wreck',
  slowMatch: 'Take your time',
  aboutDays:
    'You have {days, plural, one {# day} other {# days}} for each move, and can close the page meanwhile. A reminder comes first, and missing the deadline loses.',
  aboutOrders: 'With Orders you can choose squares to be fired for you while you are away.',
  keys: 'Keys',
  aboutKeys:
    'On a chart the <key>arrows</key> move and <key>Enter</key> places or aims; <key>Enter</key> again fires. <key>R</key> rotates a ship. Or just type a square, such as <key>{square}</key>, and <key>Enter</key>.',
  aboutLatinKeys:
    'On a Latin keyboard, type a letter as it sounds: <key>BE</key> for Б, <key>V</key> for В, <key>G</key> for Г, <key>ZH</key> for Ж.',
  lessons: 'Take a lesson',
  close: 'Close',

  example: 'Example',
} as const;
