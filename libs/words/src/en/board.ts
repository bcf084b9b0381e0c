/** What a board and a fleet tell a screen reader, and their captions. */
export const board = {
  // A square is read out with a list of these, after any ship that is on it.
  'square.sunk': 'sunk',
  'square.miss': 'miss',
  'square.hit': 'hit',
  'square.free': 'free water',
  'square.tooClose': 'too close to a ship',
  'square.chance': '{share, number, percent}',
  'square.open': 'open',
  'square.aimedAt': 'aimed at',
  'square.inReach': 'in reach',
  'square.clear': 'clear by sonar',
  'square.contact': 'in a sonar contact',
  'square.suggested': 'suggested by {name}',
  'square.order': 'order {order, number}',

  afloat: '{count, number} afloat',
  huntedFleet: 'The fleet',
  watersOf: 'Waters of {name}',

  shipSunk: '{ship}, length {length}, sunk',
  shipAfloat: '{ship}, length {length}, afloat',

  // `name` is a weapon’s.
  'weapon.left': '{name}, {left, plural, =0 {none} other {#}} left',
  'weapon.lost':
    '{weapon, select, airstrike {Airstrike} barrage {Barrage} torpedo {Torpedo} strafe {Strafe} other {Sonar}}, lost with its ship',
} as const;
