import { area } from '../area';

/** Waiting for a quick match, and the list of those that can be watched. */
export const quickText = area({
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
  termsForGuest: 'Classic, {seconds} seconds a turn. As a guest you play unrated.',
  termsForAccount: 'Classic, {seconds} seconds a turn. Rated, if your rival has an account too.',
  tryAgain: 'Try again',
  playAi: 'Play the {level} instead',
  cancel: 'Cancel',
  beingPlayedNow: 'Being played now',
  watchingEndsSearch: 'Opening one of these ends your search.',
  rivalFound: 'A rival is waiting. Place your fleet.',

  aboutWatching: 'Any other match can be watched by its link. Onlookers see no hidden ship.',
  openMatchFile: 'Open a match file',
});
