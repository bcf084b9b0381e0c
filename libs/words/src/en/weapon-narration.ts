/**
 * How a use of a weapon is told. `use` is the message of that name, and `hits` and `ships` are lists.
 * `own` is what the captain who is told did, and `rival` what was done to them.
 */
export const use = {
  use: `{weapon, select,
    airstrike {airstrike at {square}}
    barrage {barrage at {square}}
    torpedo {torpedo from {square}}
    strafe {strafe at {square}}
    other {sonar at {square}}}`,

  // On a page.
  'told.own.miss': 'Your {use} hit nothing.',
  'told.own.hit': 'Your {use} hit at {hits}.',
  'told.own.contact': 'Your {use} found a ship.',
  'told.own.clear': 'Your {use} found no ship.',
  'told.rival.miss': 'Their {use} hit nothing.',
  'told.rival.hit': 'Their {use} hit at {hits}.',
  'told.rival.contact': 'Their {use} found a ship.',
  'told.rival.clear': 'Their {use} found no ship.',

  // Among the results of an exchange.
  'result.used': '{weapon, select, airstrike {used an {use}} other {used a {use}}}',
  'result.miss': 'hit nothing with {weapon, select, airstrike {an {use}} other {a {use}}}',
  'result.contact': 'found a ship with {use}',
  'result.clear': 'found no ship with {use}',

  // In a terminal, which may have only ASCII.
  'brief.own.hit': 'Your {use} hit at {hits}!',
  'brief.own.sunk': 'Your {use} hit at {hits} and sank their {ships}!',
  'brief.rival.hit': 'Their {use} hit at {hits}!',
  'brief.rival.sunk': 'Their {use} hit at {hits} and sank your {ships}!',

  // To onlookers, as the lines of a list.
  'line.miss': '{name}’s {use} misses {target}',
  'line.hit': `{count, plural,
    =1 {{name}’s {use} hits {target} at {hits}}
    =2 {{name}’s {use} hits {target} at {hits}}
    other {{name}’s {use} hits {target} # times}}`,
  'line.sunk': '{name}’s {use} sinks {target}’s {ships}',
  'line.contact': '{name}’s {use} finds a ship in {target}’s waters',
  'line.clear': '{name}’s {use} finds no ship in {target}’s waters',
} as const;
