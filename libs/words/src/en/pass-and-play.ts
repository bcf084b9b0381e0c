/** Two people who play on one device, and hand it to and fro. */
export const pass = {
  title: 'Pass and play',
  nameOf: 'Name of player {number, number}',
  unnamed: 'Player {number, number}',
  sameNames: 'Give the two players different names.',

  passTo: 'Pass to {name}',
  toPlace: '{name} places a fleet next. {other}, look away!',
  toFire: '{name} fires next. {other}, look away!',
  missed: '{name} missed.',
  'sonar.contact': '{name}’s sonar found a ship.',
  'sonar.clear': '{name}’s sonar found nothing.',
  hit: '{name} scored {hits, plural, one {# hit} other {# hits}}.',
  sank: '{name} scored {hits, plural, one {# hit} other {# hits}} and sank {ships, plural, one {a ship} other {# ships}}.',
  show: 'I am {name}',
  hide: 'Hide my fleet',

  wins: '{name} wins!',
  sankAll: '{name} has no ship left.',
  resigned: '{name} resigned.',
  ranOut: '{name} let three turns run out.',
  noWinner: 'No winner',
  tooSoon: 'It ended before both had fired.',
  'series.level': 'The series is level at {won, number}–{lost, number}.',
  'series.lead': '{name} leads the series {won, number}–{lost, number}.',
  'series.won': '{name} takes the series {won, number}–{lost, number}.',
} as const;
