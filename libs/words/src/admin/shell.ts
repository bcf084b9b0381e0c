import { englishArea } from '../area';

/** Admin’s navigation, sign-in and overview, and what its lists and dialogs share. */
export const adminText = englishArea({
  done: 'Done',
  link: 'Link',
  close: 'Close',
  reason: 'Reason',
  cancel: 'Cancel',

  becomeAdmin: 'Become the admin',
  recoveryCodeNote: 'This recovery code resets your password. Write it down: it is shown once.',
  firstAdmin: '<bdi>{name}</bdi> will be this server’s first admin. The link then stops working.',
  makeMeAdmin: 'Make me the admin',
  needsAccount: 'An admin needs an account. There is no default one.',

  signUp: 'Sign up',
  signIn: 'Sign in',
  iHaveAccount: 'I have an account',
  iNeedAccount: 'I need an account',

  askingWhoYouAre: 'Asking who you are…',
  staffOnly: 'Staff only',
  staffOnlyNote:
    'Sign in as a moderator or an admin. A new server prints a link for its first admin when it starts.',

  twoStepAsked: 'Your password alone opens these pages.',
  twoStepNeeded: 'Two-step sign-in is required',
  twoStepRequired:
    'This server asks its staff for a code from their phone as well as a password. These pages open once you have set that up, which takes a minute.',
  setUpTwoStep: 'Set up two-step sign-in',

  from: 'From (UTC)',
  to: 'To (UTC)',

  looking: 'Looking…',
  nothingFits: 'Nothing fits. Try a wider search.',
  totals: '{total, number} in all · page {page} of {pages}',
  previous: 'Previous',
  next: 'Next',

  overview: 'Overview',
  online: 'Online',
  liveMatches: 'Live matches',
  openReports: 'Open reports',
  database: 'Database',
  matchesPerDay: 'Matches per day',
  today: 'Today (UTC)',
  whoIsOnline: 'Who is online',
  nobodyOnline: 'Nobody has the game open.',
  andMore: 'and {count, number} more',
  gigabytes: '{size, number, tenths} GB',
  megabytes: '{size, number, tenths} MB',
  matchesOnDay: '{date}: {count, number}',

  tab: '{page} · {site} admin',
  setUp: 'Set up',
  players: 'Players',
  classAccounts: 'Accounts for a class',
  player: 'Player',
  reports: 'Reports',
  report: 'Report',
  matches: 'Matches',
  match: 'Match',
  tournaments: 'Tournaments',
  audit: 'Audit',
  settings: 'Settings',
  health: 'Health',

  backToGame: 'Back to the game',
  admin: 'Admin',
  signOut: 'Sign out',
});
