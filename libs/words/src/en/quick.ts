/** Waiting for a quick match, and the list of those that can be watched. */
export const quick = {
  watch: 'Watch',
  allQuiet: 'All quiet at sea',
  noLiveMatches: 'No quick match is being played just now. The next one shows here as it begins.',
  startOne: 'Start a quick match',
  recentlyFinished: 'Recently finished',
  looking: 'Looking…',

  quickMatch: 'Quick match',
  seconds: '{seconds, number} s',
  connectionLostReconnecting: 'Connection lost. Reconnecting…',
  lookingForRival: 'Looking for a rival…',
  queue: 'Queue',
  'terms.classic': '{size} × {size}, five ships, {seconds} s a turn.',
  'terms.sprint': '{size} × {size}, {seconds} s a turn. A hit fires again.',
  unratedAsGuest: 'As a guest you play unrated.',
  ratedAsAccount: 'Rated, if your rival has an account too.',
  ended: 'Your search has ended.',
  tryAgain: 'Try again',
  playAi:
    'Play {level, select, recruit {the Recruit} officer {the Officer} captain {the Captain} other {the Admiral}} meanwhile',
  cancel: 'Cancel',
  beingPlayedNow: 'Being played now',
  searchGoesOn:
    'The search goes on while you play the AI or look round. You are asked when a rival is found.',
  rivalFound: 'A rival is waiting. Place your fleet.',

  // `preset` is the name of the rules: Classic or Sprint.
  'chip.searching': 'Looking for a {preset} rival…',
  'chip.offline': 'Search paused. Reconnecting…',
  'chip.missed': 'You missed a rival. Search again',
  'chip.ended': 'Search ended. Try again',
  cancelSearch: 'Cancel the search',
  dismiss: 'Dismiss',
  found: 'Rival found',
  offered: 'A rival has been found for your quick match. Join, or say no thanks, within a minute.',
  secondsLeft: '{seconds, number} s left',
  join: 'Join',
  noThanks: 'No thanks',

  aboutWatching: 'Any other match can be watched by its link. Onlookers see no hidden ship.',
  openMatchFile: 'Open a match file',
} as const;
