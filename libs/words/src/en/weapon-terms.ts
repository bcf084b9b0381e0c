/** The weapons’ names, and what each does, for every screen that shows them. */
export const weaponTerm = {
  'name.airstrike': 'Airstrike',
  'name.barrage': 'Barrage',
  'name.torpedo': 'Torpedo',
  'name.strafe': 'Strafe',
  'name.sonar': 'Sonar',
  'does.airstrike': 'Strikes a square and its four diagonal neighbours.',
  'does.barrage': 'Strikes the 3 × 3 round a square.',
  'does.torpedo': 'Runs in from an edge until it hits a ship.',
  'does.strafe': 'Strikes three squares in a line.',
  'does.sonar': 'Tells everybody whether a 3 × 3 hides a ship.',
} as const;
