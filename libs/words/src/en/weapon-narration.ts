/**
 * How a use of a weapon is told. `own` is what the captain who is told did, and `rival` what was done
 * to them. `square` is where it was aimed, and `hits` a list of squares. The `other` weapon is the
 * strafe, since sonar has messages of its own.
 */
export const use = {
  // On a page.
  'told.own.miss':
    '{weapon, select, airstrike {Your airstrike at} barrage {Your barrage at} torpedo {Your torpedo from} other {Your strafe at}} {square} hit nothing.',
  'told.own.hit':
    '{weapon, select, airstrike {Your airstrike at} barrage {Your barrage at} torpedo {Your torpedo from} other {Your strafe at}} {square} hit at {hits}.',
  'told.own.contact': 'Your sonar at {square} found a ship.',
  'told.own.clear': 'Your sonar at {square} found no ship.',
  'told.rival.miss':
    '{weapon, select, airstrike {Their airstrike at} barrage {Their barrage at} torpedo {Their torpedo from} other {Their strafe at}} {square} hit nothing.',
  'told.rival.hit':
    '{weapon, select, airstrike {Their airstrike at} barrage {Their barrage at} torpedo {Their torpedo from} other {Their strafe at}} {square} hit at {hits}.',
  'told.rival.contact': 'Their sonar at {square} found a ship.',
  'told.rival.clear': 'Their sonar at {square} found no ship.',

  // Among the results of an exchange, after "You" or "they": see `exchange.both` in `narration`.
  'result.own.used':
    'used {weapon, select, airstrike {an airstrike at} barrage {a barrage at} torpedo {a torpedo from} other {a strafe at}} {square}',
  'result.own.miss':
    'hit nothing with {weapon, select, airstrike {an airstrike at} barrage {a barrage at} torpedo {a torpedo from} other {a strafe at}} {square}',
  'result.own.contact': 'found a ship with sonar at {square}',
  'result.own.clear': 'found no ship with sonar at {square}',
  'result.rival.used':
    'used {weapon, select, airstrike {an airstrike at} barrage {a barrage at} torpedo {a torpedo from} other {a strafe at}} {square}',
  'result.rival.miss':
    'hit nothing with {weapon, select, airstrike {an airstrike at} barrage {a barrage at} torpedo {a torpedo from} other {a strafe at}} {square}',
  'result.rival.contact': 'found a ship with sonar at {square}',
  'result.rival.clear': 'found no ship with sonar at {square}',

  // In a terminal, on one line.
  'brief.own.hit':
    '{weapon, select, airstrike {Your airstrike at} barrage {Your barrage at} torpedo {Your torpedo from} other {Your strafe at}} {square} hit at {hits}!',
  'brief.own.sunk':
    '{weapon, select, airstrike {Your airstrike at} barrage {Your barrage at} torpedo {Your torpedo from} other {Your strafe at}} {square} hit at {hits} and sank their {shipList}!',
  'brief.rival.hit':
    '{weapon, select, airstrike {Their airstrike at} barrage {Their barrage at} torpedo {Their torpedo from} other {Their strafe at}} {square} hit at {hits}!',
  'brief.rival.sunk':
    '{weapon, select, airstrike {Their airstrike at} barrage {Their barrage at} torpedo {Their torpedo from} other {Their strafe at}} {square} hit at {hits} and sank your {shipList}!',

  // To onlookers, as the lines of a list. `name` fires at `target`, and `count` is of the hits.
  'line.miss':
    '{name}’s {weapon, select, airstrike {airstrike at} barrage {barrage at} torpedo {torpedo from} other {strafe at}} {square} misses {target}',
  'line.hit':
    '{name}’s {weapon, select, airstrike {airstrike at} barrage {barrage at} torpedo {torpedo from} other {strafe at}} {square} hits {target} {count, plural, =1 {at {hits}} =2 {at {hits}} other {# times}}',
  'line.sunk':
    '{name}’s {weapon, select, airstrike {airstrike at} barrage {barrage at} torpedo {torpedo from} other {strafe at}} {square} sinks {target}’s {shipList}',
  'line.contact': '{name}’s sonar at {square} finds a ship in {target}’s waters',
  'line.clear': '{name}’s sonar at {square} finds no ship in {target}’s waters',
} as const;
