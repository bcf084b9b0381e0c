/** The switch for notifications, and the invitation to turn it on. */
export const push = {
  notifyMe: 'Notify me on this device',
  'state.off': 'Of your turn, a challenge and a result, even with the game closed.',
  'state.busy': 'Turning notifications on…',
  'state.on': 'Notifications are on, even with the game closed.',
  'state.while-open': 'You are notified only while the game is open in a tab.',
  'state.tabs-only': 'This browser can notify you only while the game is open in a tab.',
  'state.insecure': 'Notifications need https, and this address is plain http.',
  'state.not-installed':
    'On an iPhone or iPad, add the game to the Home Screen, and open it from there.',
  'state.unsupported': 'This browser cannot show notifications.',
  'state.denied': 'Notifications are blocked. Allow them for this site in the browser’s settings.',
  whenClosedToo: 'Notify me when it is closed too',
  offline: 'The server cannot be reached. Try again when you are online.',
  failed: 'The browser could not subscribe to its push service. It may be off, or out of reach.',

  turnOn: 'Notify me of my turn',
  notNow: 'No thanks',
} as const;
