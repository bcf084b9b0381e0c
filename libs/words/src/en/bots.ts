/** An account’s own bots. */
export const bots = {
  bots: 'Bots',
  about:
    'A bot is a program with an account of its own: it takes challenges under its own name and climbs the <link>bots’ ladder</link>, while an API token only plays as you.',
  whatIsItCalled: 'What is your bot called?',
  make: 'Make bot',
  full: 'You have {limit} bots, which is the limit. Delete one to make another.',
  noneWhileBanned: 'You cannot make another bot while one is banned.',

  online: 'Online',
  lastSeen: 'Last seen {when}',
  tokenUnused: 'Waiting for it to connect',
  noToken: 'It needs a new token',
  bannedForGood: 'Banned for good: {reason}',
  bannedUntil: 'Banned until {until}: {reason}',

  copyTokenNow: 'Copy the token of {name} now: it is shown once.',
  token: 'The bot’s token',
  toRun: 'To run the example bot with it, give this command in Battleship’s folder:',

  newToken: 'New token',
  newTokenFor: 'New token for {name}',
  replaceTitle: 'Give {name} a new token?',
  replaceConsequence:
    'The old one stops working at once. Its matches go on, clocks and all, so start it again soon.',
  keepToken: 'Keep the old one',

  rename: 'Rename',
  renameBot: 'Rename {name}',
  newName: 'New name',
  cancel: 'Cancel',

  delete: 'Delete',
  deleteBot: 'Delete {name}',
  deleteTitle: 'Delete {name}?',
  deleteConsequence: 'Its open matches are resigned, and its name and rating go for good.',
  keepBot: 'Keep it',
  deleted: '{name} is deleted.',
} as const;
