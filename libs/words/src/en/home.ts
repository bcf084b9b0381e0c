import { area } from '../area';

/** The home page. It is part of the first download. */
export const homeText = area({
  yourProfile: 'Your profile',
  record: '{won, number} won of {played, number}',
  guest: 'Guest',
  admin: 'Admin',
  signOut: 'Sign out',
  signIn: 'Sign in',
  signUp: 'Sign up',
  battleship: 'Battleship',
  tagline: 'Hide your fleet. Find theirs.',
  play: 'Play',
  newGame: 'New game',
  playFriend: 'Play a friend',
  quickMatch: 'Quick match',
  party: 'Party',
  joinByCode: 'Join by code',
  leaderboards: 'Leaderboards',
  watch: 'Watch',
  terminal: 'Terminal',
  openReplay: 'Open a replay',
  howToPlay: 'How to play',
  settings: 'Settings',
  nextSeries: '{preset} {size} × {size} against the {level}, best of {bestOf}',
  nextGame: '{preset} {size} × {size} against the {level}',

  picture: 'A battle',

  yourPartyRooms: 'Your party rooms',
  closeEmpty: '{count, plural, one {Close the empty room} other {Close the # empty rooms}}',
  closeNamed: 'Close: {title}, {detail}',
  close: 'Close',
  emptyRoom: 'Empty room',
  closeConsequence: 'Its phones are told. A battle can be played out, but there is no rematch.',
  closeThisRoom: 'Close this room?',
  closeRoom: 'Close room',
  keepIt: 'Keep it',

  resumeMatch: 'Resume a match',
  yourTurn: 'Your turn',
  turnsWaiting: '({count}) Your turn',

  guestRenamed: 'The staff have changed your name from <bdi>{before}</bdi> to <bdi>{name}</bdi>.',
  accountRenamed:
    'The staff have changed your name from <bdi>{before}</bdi> to <bdi>{name}</bdi>. Sign in with the new one: the old one works for 30 more days.',
  ok: 'OK',
  reportHandled: 'The staff have handled your report about {names}. Thank you.',
});
