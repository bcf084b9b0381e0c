import { area } from '../area';

/**
 * A duel as a page tells it to one of its captains. `own` is what they did, and `rival` what was done
 * to them. `hits`, `misses`, `squares` and `ships` are lists, such as "A1 and A2".
 */
export const captainText = area({
  late: 'Out of time.',
  'own.miss': '{shots, plural, =1 {Miss at {misses}.} other {Miss with all # shots.}}',
  'own.hit': 'Hit at {hits}.',
  'own.hit-then-miss': 'Hit at {hits}, then missed at {misses}.',
  'own.sank': 'You sank their {ships}.',
  'rival.miss':
    '{shots, plural, =1 {They missed at {misses}.} other {They missed with all # shots.}}',
  'rival.hit': 'They hit at {hits}.',
  'rival.hit-then-miss': 'They hit at {hits}, then missed at {misses}.',
  'rival.sank': 'They sank your {ships}.',

  // In an exchange, `own` and `rival` are each a list of the deeds below.
  'exchange.own': 'You {own}.',
  'exchange.rival': 'They {rival}.',
  'exchange.both': 'You {own}; they {rival}.',
  'own.deed.hit': 'hit at {squares}',
  'own.deed.sunk': 'sank their {ship} at {square}',
  'own.deed.miss': 'missed at {squares}',
  'rival.deed.hit': 'hit at {squares}',
  'rival.deed.sunk': 'sank your {ship} at {square}',
  'rival.deed.miss': 'missed at {squares}',

  'ruling.unrated':
    'Unrated: you two have had {duels, plural, one {# rated duel} other {# rated duels}} today.',
  'ruling.voided': 'An admin voided this match’s result.',
  'ruling.restored': 'An admin restored this match’s result.',
  'ruling.ended': 'An admin ended this match.',
  'ruling.finish-restored': 'An admin put this match back to its finish.',
  'ruling.rewound': 'An admin rewound this match. Play on, though it will not count.',
  'ruling.rewind-undone': 'An admin undid the rewind. Play on, though it will not count.',
});

/** A duel as the terminal tells it to one of its captains. */
export const terminalVoiceText = area({
  late: 'Out of time.',
  'own.miss': 'You missed at {squares}.',
  'own.hit': 'You hit at {squares}!',
  'own.sunk': 'You hit at {squares} and sank their {ships}!',
  'rival.miss': 'The enemy missed at {squares}.',
  'rival.hit': 'The enemy hit at {squares}!',
  'rival.sunk': 'The enemy hit at {squares} and sank your {ships}!',
  rewound: 'An admin rewound this match. Play on from here.',
  'rewind-undone': 'An admin undid the rewind. Play on from here.',
});

/** A match as it is told to a party's room, to onlookers and in a replay. */
export const onlookerText = area({
  // The lines of a list. One that stands alone becomes a `sentence`.
  miss: '{name} misses {target} at {square}',
  hit: '{name} hits {target} at {square}',
  sunk: '{name} sinks {target}’s {ship} at {square}',
  'late.miss': 'Out of time: {name} misses {target} at {square}',
  'late.hit': 'Out of time: {name} hits {target} at {square}',
  'late.sunk': 'Out of time: {name} sinks {target}’s {ship} at {square}',
  skipped: '{name} is away, and loses the turn',
  resigned: '{name} strikes their colours',
  removed: '{name} is removed from the room',
  replaced: '{ai} takes over from {name}',
  'taken-over': '{ai} takes over a fleet',
  sentence: '{line}.',

  // Headlines, each with what is written under it.
  gathering: 'Captains are gathering',
  'gathering.detail': 'Any phone can start the battle.',
  placing: 'Place your fleets',
  'placing.detail': 'Waiting for {names}.',
  'placing-away.detail':
    'Waiting for {names}: wake the phone, or remove them on the shared screen.',
  paused: 'Paused',
  'paused.detail': 'Anybody still afloat can go on.',
  'paused.by': '{name} called a pause. Anybody still afloat can go on.',
  'to-fire': '{name} to fire',
  'fires-again': '{name} fires again',
  'fires-again.detail': 'A hit earns another shot.',
  away: '{name}, wake your phone',
  'away.detail': 'Or this turn is skipped in a few seconds.',
  'all-away': 'Wake your phones',
  'all-away.detail': 'The battle waits until a captain is back.',
  'only-ais': 'The AIs fight it out',
  'only-ais.detail': 'Only they are left, so the battle hurries.',
  landing: 'Shots are landing',
  'last-sunk': 'Last ship sunk',
  won: '{name} wins!',
  'won.detail': 'Anybody here can start a rematch.',
  'won.closed': 'The room is closed.',
  'no-contest': 'No contest',
  'no-contest.detail': 'This round ended without a winner.',

  // What a review says of a shot.
  chance: 'Its chance was {chance}.',
  'chance.estimated': 'Its estimated chance was {chance}.',
  likeliest: 'The likeliest was {square}, at {chance}.',
  'likeliest.none': 'No square was likelier.',
});
