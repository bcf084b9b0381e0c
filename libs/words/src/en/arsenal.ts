/** Choosing and aiming a weapon in a battle. Their names are in `weapon-terms`. */
export const arsenal = {
  weapons: 'Weapons',
  putAway: 'Put it away, for a plain shot',
  'direction.across': 'Across',
  'direction.down': 'Down',
  'rotate.across': 'Across. Turn it to run down',
  'rotate.down': 'Down. Turn it to run across',
  'aim.airstrike': 'Aim the airstrike',
  'aim.barrage': 'Aim the barrage',
  'aim.torpedo': 'Aim the torpedo',
  'aim.strafe': 'Aim the strafe',
  'aim.sonar': 'Aim the sonar',
  'fire.airstrike': 'Airstrike at {square}',
  'fire.barrage': 'Barrage at {square}',
  'fire.torpedo': 'Torpedo from {square}',
  'fire.strafe': 'Strafe at {square}',
  'fire.sonar': 'Sonar at {square}',
  'reach.airstrike': 'An airstrike at {square} would strike {squares}.',
  'reach.barrage': 'A barrage at {square} would strike {squares}.',
  'reach.torpedo':
    'A torpedo from {square} would run along its {direction, select, across {row} other {column}} through {squares}, until it hits a ship.',
  'reach.strafe':
    'A strafe {direction, select, across {across} other {down through}} {square} would strike {squares}.',
  'reach.sonar': 'Sonar at {square} would sound {squares}.',
  'reach.nothing':
    '{weapon, select, airstrike {Airstrike} barrage {Barrage} torpedo {Torpedo} strafe {Strafe} other {Sonar}} at {square} would reach no open square.',
  inHand:
    '{weapon, select, airstrike {Airstrike} barrage {Barrage} torpedo {Torpedo} strafe {Strafe} other {Sonar}} is chosen. Choose a square to aim it.',
  knownClear: 'Sonar found no ship at {square}.',
  opening: 'Choose a square, or first a weapon, then fire.',
} as const;

/** Weapons where rules are chosen, summed up or explained. */
export const weaponRule = {
  switch: 'Special weapons',
  aboutSwitch: 'Any ship can carry any weapon. They do not go with salvos.',
  notWithSalvo: 'Special weapons do not go with salvos. Choose another kind of turn to have them.',
  weaponOf: 'Weapon of the {ship}',
  // `number` tells apart ships of one name.
  'weaponOf.sister': 'Weapon of the {ship} {number, number}',
  sister: '{ship} {number, number}',
  none: 'No weapon',
  // `name` is a weapon’s, and `weapons` below is a list of these.
  uses: '{name} × {uses, number}',
  carriedBy: 'Carried by the {shipList}.',
  weapons: 'Weapons',
  summary: 'Weapons: {weapons}.',

  'help.title': 'Special weapons',
  'help.about':
    'A weapon takes the place of your shot, and is lost when its ship sinks. Choose it, choose a square to see its reach, and press Fire. Choose it again to put it away.',
  'help.contact': 'Sonar found a ship on one of these',
  'help.clear': 'Sonar found no ship here',
  'help.keys':
    '<key>W</key> takes the next weapon, <key>R</key> turns a torpedo or a strafe, and <key>Esc</key> puts it away. It always takes a second <key>Enter</key> to fire one.',
} as const;
