/** Small boards, and the cards that show a match with them. */
export const boards = {
  sector:
    '{name}: {afloat} of {fleet, plural, one {# ship} other {# ships}} afloat, after {hits, plural, one {# hit} other {# hits}} and {misses, plural, one {# miss} other {# misses}}',
  // `sector` is the message above.
  withContacts: '{sector}, with {contacts, plural, one {# sonar contact} other {# sonar contacts}}',
  live: 'Live',
  reconnecting: 'Reconnecting…',
  finished: 'Finished',
  toFire: '<bdi>{name}</bdi> to fire',
  won: '<bdi>{name}</bdi> won',
  noWinner: 'Ended with no winner',
} as const;
