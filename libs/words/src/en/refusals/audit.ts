/** How a finished match contradicts itself. */
export const AUDIT = {
  'inconsistent-match.after-finish': '{place}: the match is over, but the log has {found}.',
  'inconsistent-match.alone': 'Before move 1, at event {event}: a battle needs two captains.',
  'inconsistent-match.cut': 'The log is cut short after move {move}: the match has no finish.',
  'inconsistent-match.differs':
    '{place}: the fleets and the rules give {expected}, but the log has {found}.',
  'inconsistent-match.gap': 'After move {move}: event {event} is missing or out of order.',
  'inconsistent-match.hunt':
    'This match calls itself a daily hunt, but is not one captain’s only try at one classic fleet.',
  'inconsistent-match.layout': 'Before move 1, in seat {seat}: {fault}',
  'inconsistent-match.no-battle': 'Before move 1, at event {event}: somebody wins with no battle.',
  'inconsistent-match.no-finish': '{place}: the battle has no finish.',
  'inconsistent-match.not-allowed': '{place}: the rules do not allow {found} here.',
  'inconsistent-match.other-rules':
    'Before move 1, at event {event}: the rules are not those of the match.',
  'inconsistent-match.out-of-place': 'Before move 1, at event {event}: {type} cannot come here.',
  'inconsistent-match.rules': 'Before move 1: {fault}',
  'inconsistent-match.seal':
    'The fleet revealed for seat {seat} is not the one that was sealed before move 1.',
  'inconsistent-match.seat-twice': 'Before move 1, at event {event}: seat {seat} is taken twice.',
  'inconsistent-match.shot': '{place}: the rules refuse this shot. {fault}',
  'inconsistent-match.sides':
    'Before move 1, at event {event}: no lobby could have made these sides.',
  'inconsistent-match.start': 'The log does not begin with MatchCreated.',
  'inconsistent-match.weapon': '{place}: the rules refuse this use of a weapon. {fault}',
} as const;

/** What an audit's findings name: a `place` in the battle, and the event `expected` or `found` there. */
export const AUDIT_TERMS = {
  'place.move': 'Move {move}',
  'place.after': 'After move {move}',
  'event.none': 'nothing',
  // `type`, `result` and `weapon` are as the log spells them, in every language.
  'event.other': '{type}',
  'event.shot': 'a shot from seat {seat} at seat {target}’s {square} with the result {result}',
  'event.sinking':
    'a shot from seat {seat} at seat {target}’s {square} with the result {result} (ship {index})',
  'event.wreck':
    'a shot from seat {seat} at seat {target}’s {square} with the result {result} (ship {index} on {squares})',
  'event.weapon':
    'seat {seat}’s {weapon} at seat {target}’s {square}{direction, select, across {, across} down {, down} other {}}{contact, select, true {, with a contact} false {, with no contact} other {}}',
  'event.turn': 'a turn of {shots} for seat {seat}',
  'event.win':
    '{ending, select, aborted {a win for seat {seat}, aborted} other {a win for seat {seat}}}',
  'event.no-winner':
    '{ending, select, aborted {a finish with no winner, aborted} other {a finish with no winner}}',
} as const;
