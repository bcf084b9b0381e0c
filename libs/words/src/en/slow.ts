/** The time that is left for a move in a slow match. */
export const deadline = {
  days: '{count, plural, one {# day} other {# days}} left',
  hours: '{count, plural, one {# hour} other {# hours}} left',
  minutes: '{count, plural, =0 {Due now} one {# minute left} other {# minutes left}}',
  until: 'Until {when}',
} as const;

/** A slow match's page: waiting for the rival, standing orders, and the way to the next match. */
export const slow = {
  nextMatch: 'Next match',
  'nextMatch.spoken':
    'Next match, against {name}. {count, plural, one {# match waits} other {# matches wait}} for you.',
  home: 'Go home',
  mayLeave: 'You can leave: your inbox will say when it is your turn.',
  'notYet.orders': 'You can leave until it is your turn, or plan your shots with Orders.',
  'notYet.salvo': 'You can leave, and aim when it is your turn.',

  orders: 'Orders',
  'orders.spoken': '{count, plural, =0 {Orders} other {Orders: # standing}}',
  'orders.title': 'Standing orders',
  'orders.about':
    'While you are away these squares are fired in order, one a turn, and the first hit drops the rest.',
  'orders.none': 'Choose up to {most, number} squares. Nothing is fired now.',
  'orders.list': '{count, number} of {most, number}: {squares}',
  'orders.full': 'That is {most, number} already. Choose a numbered square to take it out.',
  'orders.added': '{square} is order {place, number}.',
  'orders.removed': '{square} is taken out.',
  'orders.cleared': 'No square is marked. Save to have no orders.',
  'orders.saved':
    '{count, plural, =0 {You have no orders now.} one {Your order is saved.} other {Your # orders are saved.}}',
  'orders.save': 'Save orders',
  'orders.saving': 'Saving…',
  'orders.clear': 'Clear',
  'orders.cancel': 'Cancel',
} as const;
