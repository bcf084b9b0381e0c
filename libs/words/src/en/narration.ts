/**
 * A duel as a page tells it to one of its captains. `own` is what they did, and `rival` what was done
 * to them. `hits`, `misses` and `squares` are lists, such as "A1 and A2".
 */
export const captain = {
  late: 'Out of time.',
  'volley.own.miss': '{shots, plural, =1 {Miss at {misses}.} other {Miss with all # shots.}}',
  'volley.own.hit': 'Hit at {hits}.',
  'volley.own.hit-then-miss': 'Hit at {hits}, then missed at {misses}.',
  'volley.own.sank': 'You sank their {shipList}.',
  'volley.rival.miss':
    '{shots, plural, =1 {They missed at {misses}.} other {They missed with all # shots.}}',
  'volley.rival.hit': 'They hit at {hits}.',
  'volley.rival.hit-then-miss': 'They hit at {hits}, then missed at {misses}.',
  'volley.rival.sank': 'They sank your {shipList}.',
  'ordered.miss':
    '{count, plural, =1 {Your orders missed at {misses}.} =2 {Your orders missed at {misses}.} other {Your orders missed # times.}}',
  'ordered.hit': 'Your orders hit at {hits}.',
  'ordered.miss-then-hit':
    '{count, plural, =1 {Your orders missed at {misses}, then hit at {hits}.} =2 {Your orders missed at {misses}, then hit at {hits}.} other {Your orders missed # times, then hit at {hits}.}}',

  // In an exchange, `own` and `rival` are each a list of the results below, which are verb phrases.
  'exchange.own': 'You {own}.',
  'exchange.rival': 'They {rival}.',
  'exchange.both': 'You {own}; they {rival}.',
  'exchange.ordered.own': 'By your orders you {own}.',
  'exchange.ordered.both': 'By your orders you {own}; they {rival}.',
  'result.own.hit': 'hit at {squares}',
  'result.own.sunk': 'sank their {ship} at {square}',
  'result.own.miss': 'missed at {squares}',
  'result.rival.hit': 'hit at {squares}',
  'result.rival.sunk': 'sank your {ship} at {square}',
  'result.rival.miss': 'missed at {squares}',

  'ruling.unrated':
    'Unrated: you two have had {duels, plural, one {# rated duel} other {# rated duels}} today.',
  'ruling.voided': 'An admin voided this match’s result.',
  'ruling.restored': 'An admin restored this match’s result.',
  'ruling.ended': 'The staff ended this match.',
  'ruling.hunt-closed': 'This hunt was closed, and counts nowhere.',
  'ruling.finish-restored': 'An admin put this match back to its finish.',
  'ruling.rewound': 'An admin rewound this match. Play on, though it will not count.',
  'ruling.rewind-undone': 'An admin undid the rewind. Play on, though it will not count.',
} as const;

/** A duel as the terminal tells it to one of its captains. */
export const terminalVoice = {
  late: 'Out of time.',
  'volley.own.miss': 'You missed at {squares}.',
  'volley.own.hit': 'You hit at {squares}!',
  'volley.own.sunk': 'You hit at {squares} and sank their {shipList}!',
  'volley.ordered.miss': 'Your orders missed at {squares}.',
  'volley.ordered.hit': 'Your orders hit at {squares}!',
  'volley.ordered.sunk': 'Your orders hit at {squares} and sank their {shipList}!',
  'volley.rival.miss': 'The enemy missed at {squares}.',
  'volley.rival.hit': 'The enemy hit at {squares}!',
  'volley.rival.sunk': 'The enemy hit at {squares} and sank your {shipList}!',
  'ruling.rewound': 'An admin rewound this match. Play on from here.',
  'ruling.rewind-undone': 'An admin undid the rewind. Play on from here.',
} as const;

/** A match as it is told to a party's room, to onlookers and in a replay. */
export const onlooker = {
  // The lines of a list. One that stands alone becomes a `sentence`. `name` fires at `target`, and
  // both are captains’ names, as is `ai`.
  'line.miss': '{name} misses {target} at {square}',
  'line.hit': '{name} hits {target} at {square}',
  'line.sunk': '{name} sinks {target}’s {ship} at {square}',
  'line.late.miss': 'Out of time: {name} misses {target} at {square}',
  'line.late.hit': 'Out of time: {name} hits {target} at {square}',
  'line.late.sunk': 'Out of time: {name} sinks {target}’s {ship} at {square}',
  'line.ordered.miss': 'By orders: {name} misses {target} at {square}',
  'line.ordered.hit': 'By orders: {name} hits {target} at {square}',
  'line.ordered.sunk': 'By orders: {name} sinks {target}’s {ship} at {square}',
  'line.hunt.miss': '{name} misses at {square}',
  'line.hunt.hit': '{name} hits at {square}',
  'line.hunt.sunk': '{name} sinks the {ship} at {square}',
  'line.gave-up': '{name} gives up',
  'line.skipped': '{name} is away, and loses the turn',
  'line.resigned': '{name} strikes their colours',
  'line.removed': '{name} is removed from the room',
  'line.replaced': '{ai} takes over from {name}',
  'line.taken-over': '{ai} takes over a fleet',
  sentence: '{line}.',

  // Headlines, each with what is written under it.
  'headline.gathering': 'Captains are gathering',
  'detail.gathering': 'Any phone can start the battle.',
  'headline.placing': 'Place your fleets',
  'detail.placing': 'Waiting for {names}.',
  'detail.placing-away':
    'Waiting for {names}: wake the phone, or remove them on the shared screen.',
  'headline.paused': 'Paused',
  'detail.paused': 'Anybody still afloat can go on.',
  'detail.paused-by': '{name} called a pause. Anybody still afloat can go on.',
  'headline.to-fire': '{name} to fire',
  'headline.fires-again': '{name} fires again',
  'detail.fires-again': 'A hit earns another shot.',
  'headline.away': '{name}, wake your phone',
  'detail.away': 'Or this turn is skipped in a few seconds.',
  'headline.all-away': 'Wake your phones',
  'detail.all-away': 'The battle waits until a captain is back.',
  'headline.only-ais': 'The AIs fight it out',
  'detail.only-ais': 'Only they are left, so the battle hurries.',
  'headline.landing': 'Shots are landing',
  'headline.last-sunk': 'Last ship sunk',
  // `name` is a captain’s or a side’s.
  'headline.won': '{name} wins!',
  'detail.won': 'Anybody here can start a rematch.',
  'detail.won-last': 'The room is closed.',
  'headline.no-contest': 'No contest',
  'detail.no-contest': 'This round ended without a winner.',

  // What a review says of a shot. `chance` is in words already, such as "12%" or "under 1%".
  chance: 'Its chance was {chance}.',
  'chance.estimated': 'Its estimated chance was {chance}.',
  likeliest: 'The likeliest was {square}, at {chance}.',
  'likeliest.none': 'No square was likelier.',
} as const;
