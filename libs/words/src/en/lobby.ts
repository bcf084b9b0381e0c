/** Who is about, and what they offer to play. */
export const lobby = {
  lobby: 'Lobby',
  online: '{count, plural, =0 {Nobody online} one {# player online} other {# players online}}',
  onlyYou: 'Only you are online',
  looking: 'Looking round…',
  offline: 'Reconnecting…',

  quickMatch: 'Quick match',
  queueRules: '{size} × {size}, {seconds, number} s a turn',
  searching: '{count, plural, =0 {Nobody searching} other {# searching}}',

  challenges: 'Challenges',
  postChallenge: 'Post a challenge',
  yoursStands: 'Yours stands even while you play the AI.',
  yoursWaits: 'You can leave: the answer comes to your inbox.',
  noChallenges: 'Nobody has posted one yet.',
  beFirst: 'Choose the rules, and the first to accept is your rival.',
  toAnybody: 'You, to anybody',
  toWhom: 'To <name></name>',
  accept: 'Accept',
  acceptFrom: 'Accept the challenge of {name}',
  withdraw: 'Withdraw',
  gone: 'Closed',

  bots: 'Bots online',
  noBots: 'No bot is online. Bots are programs that players write, and they take challenges here.',
  challenge: 'Challenge',
  challengeWhom: 'Challenge {name}',
  botGone: 'Offline',
  onLadder: 'Rated {rating}',
  provisionalOnLadder: 'Rated {rating}?',

  aboutSearching: '{count, number} searching',
  aboutChallenges: '{count, plural, one {# open challenge} other {# open challenges}}',
  aboutOnline: '{count, number} online',
} as const;
