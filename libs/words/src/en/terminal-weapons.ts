/** Weapons in the terminal edition. `weapon` and `example` are as they are typed. */
export const terminalWeapon = {
  // One word each. Its first two letters begin no other weapon or direction, here or in English.
  'typed.airstrike': 'airstrike',
  'typed.barrage': 'barrage',
  'typed.torpedo': 'torpedo',
  'typed.strafe': 'strafe',
  'typed.sonar': 'sonar',

  title: 'Special Weapons',
  intro: "A weapon takes the place of a turn's shot, and is lost when its ship sinks.",
  typing: 'Type its name, or its first two letters, and a square.',
  carried: '{uses, plural, one {# use} other {# uses}}: {ships}',
  'does.airstrike': 'Strikes a square and its four diagonals.',
  'does.barrage': 'Strikes the 3 x 3 round a square.',
  'does.torpedo': 'Runs in from an edge until it hits a ship.',
  'does.strafe': 'Strikes three in a line, across or down.',
  'does.sonar': 'Tells you both if a 3 x 3 hides a ship.',
  example: 'For example: {example}',
  armedFleet: 'Fleet: {ships}. Each carries a special weapon.',

  own: 'You:',
  enemy: 'Enemy:',
  left: '{weapon} {left, number}',
  lost: '{weapon} lost',
  lostInBrief: '{weapon} -',
  'legend.contact': 'contact',
  target: '<em>Target</em> ({square}, or {example}; Q quits): ',

  unknown: 'Type a square, such as {square}, or a weapon and a square: {example}',
  noSquare: 'Add a square to aim at, as in: {example}',
  oneAtATime: 'Name one weapon and at most one direction, as in: {example}',
  inland: 'A torpedo runs in from an edge. Aim at one, such as {across} or {down}.',
} as const;
