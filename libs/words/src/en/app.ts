/** What can show on any page of the web app. It is part of the first download. */
export const app = {
  otherPlayer: 'Somebody else has signed in on this browser, so nothing was done.',

  battleship: 'Battleship',
  membersOnly:
    'This server is for members. To join, you need the members’ code from whoever runs it.',
  about: 'About this site',
  signIn: 'Sign in',
  signUp: 'Sign up',

  switched: 'This browser is now signed in as <bdi>{name}</bdi>.',
  ok: 'OK',

  pageFailed: 'This page could not be loaded. Check your connection.',
  tryAgain: 'Try again',
  goBack: 'Go back',

  dialogsFailed: 'The server cannot be reached. Check your connection and reload.',

  yourTurn: 'It is your turn.',

  // A browser tab’s title, where `words` names the page and `site` the whole site.
  tab: '{words} · {site}',
} as const;
