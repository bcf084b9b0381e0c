/** The home page. It is part of the first download. */
export const home = {
  tagline: 'Hide your fleet. Find theirs.',
  play: 'Play',
  newGame: 'New game',
  chooseRules: 'New game: choose the rival and the rules',
  offline: 'You are offline. Play starts a match on this device.',
  otherWays: 'Friends, parties and more',
  today: 'Today',
  liveNow: 'Live now',
  nextSeries:
    '{preset} {size} × {size} against {level, select, recruit {the Recruit} officer {the Officer} captain {the Captain} other {the Admiral}}, best of {bestOf}',
  nextGame:
    '{preset} {size} × {size} against {level, select, recruit {the Recruit} officer {the Officer} captain {the Captain} other {the Admiral}}',

  yourPartyRooms: 'Your party rooms',
  closeEmpty: '{count, plural, one {Close the empty room} other {Close the # empty rooms}}',
  // A button’s spoken name: `title` and `detail` are the two lines of its row.
  closeNamed: 'Close: {title}, {detail}',
  close: 'Close',
  emptyRoom: 'Empty room',
  closeConsequence: 'Its phones are told. A battle can be played out, but there is no rematch.',
  closeThisRoom: 'Close this room?',
  closeRoom: 'Close room',
  keepIt: 'Keep it',

  waitingForYou: 'Waiting for you',
  showAll: 'Show all {count, number}',
  showFewer: 'Show fewer',
  nobodyYet: 'Nobody has joined',
  rulesAndPhase: '{rules} · {phase}',
  opened: 'Opened {when}',
  dismiss: 'Dismiss',
  dismissNamed: 'Dismiss: {title}, {detail}',
  resumeMatch: 'Resume a match',
  yourTurn: 'Your turn',
  theirMove: 'Their move',
  turnsWaiting: '({count}) Your turn',

  inbox: 'Inbox',
  seeAll: 'See all {count, number}',
  signOut: 'Sign out',
} as const;
