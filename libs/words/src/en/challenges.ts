/** Sending a challenge, its terms, and waiting for the answer. */
export const challenge = {
  postChallenge: 'Post a challenge',
  challengeWhom: 'Challenge <name></name>',
  aboutRated: 'The result moves both ratings.',
  aboutRatedOpen: 'The result moves both ratings, so only an account can accept.',
  botsAreUnrated: 'A duel with a bot is never rated.',
  standsLive: 'It stands while you keep the site open.',
  standsForDays: 'They have seven days to answer.',
  standsSlow: 'It stands for a week. You can leave.',
  cancel: 'Cancel',
  post: 'Post',
  send: 'Send challenge',

  // `rules` is such as "Classic 10 × 10".
  withSeconds: '{rules}, {count, number} s a turn',
  withMinutes: '{rules}, {count, number} min a turn',
  withNoClock: '{rules}, no clock',
  // `lengths` is such as "5, 4, 3".
  fleet: 'Ships of {lengths}.',

  offerFrom: '<name></name> offers a duel',
  accept: 'Accept and play',

  challenge: 'Challenge',
  looking: 'Looking up the challenge…',
  'state.standing': 'Waiting for <name></name>',
  'state.accepted': '<name></name> has accepted',
  'state.declined': '<name></name> has declined',
  'state.withdrawn': 'Your challenge to <name></name> was withdrawn',
  'state.lapsed': '<name></name> did not answer',
  meanwhileLive:
    'It stands while you keep the site open. Look around or play the AI: you will be told when they accept.',
  meanwhileForDays:
    'They have seven days to answer. You can leave: the answer comes to your inbox.',
  withdraw: 'Withdraw',
  playMeanwhile:
    'Play {level, select, recruit {the Recruit} officer {the Officer} captain {the Captain} other {the Admiral}} meanwhile',
  challengeAgain: 'Challenge again',
  toLobby: 'Go to the lobby',
} as const;
