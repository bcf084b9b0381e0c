/** Why a match on this device could not be read, saved or started. */
export const deviceStorage = {
  gone: 'This match is not on this device. It was deleted, or was played in another browser.',
  damaged:
    'The saved copy of this match is damaged, so it cannot go on. Your other matches are not affected.',
  newer: 'This match was saved by a newer version of the game. Reload the page to open it.',
  full: 'This device has no room left, so that was not saved. Free some space and try again.',
  blocked:
    'This browser is not letting the game save. Allow this site to store data, or leave private browsing, and try again.',
  tooMany:
    'This device holds {limit, number} unfinished matches, which is the most that it keeps. Dismiss one to start another.',
  notLoaded:
    'The part of the game that plays on this device could not be loaded. Try again when the server is back.',
  watching: 'Only a captain can do that.',
} as const;
