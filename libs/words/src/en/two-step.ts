/** Setting up two-step sign-in, and looking after it. */
export const twoStep = {
  title: 'Two-step sign-in',
  looking: 'Asking the server…',
  needsAccount: 'Sign in to your account first.',
  isOff: 'It is off. With it on, signing in needs a code from your phone as well as your password.',
  isOn: 'It is on.',
  spareCodesLeft:
    '{count, plural, =0 {You have no spare codes left.} one {You have # spare code left.} other {You have # spare codes left.}}',
  fewLeft: 'Get new spare codes now, or a lost phone could lock you out.',
  requiredOfStaff:
    'This server requires it of staff. Without it, the admin pages are closed to you.',
  setUp: 'Set it up',
  manage: 'Manage it',
  backToAccount: 'Back to your account',
  backToAdmin: 'Back to admin',
  cancel: 'Cancel',

  whatYouNeed: 'You need an authenticator app, or a password manager that makes one-time codes.',
  begin: 'Begin',
  addToApp: '1. Add this account to your app',
  scanOrType: 'Scan the QR code with the app, or type this key into it.',
  openInApp: 'Open in the app',
  typeItsCode: '2. Type the code that it shows',
  othersEnd: 'Turning it on ends your other sign-ins.',
  turnOn: 'Turn on',

  yourSpareCodes: 'Your spare codes',
  aboutSpareCodes:
    'Two-step sign-in is on. If you lose your phone, each of these works once in place of the app’s code. Keep them away from the phone, and save them now: they are shown once.',
  download: 'Download',
  iHaveSavedThem: 'I have saved them',
  // The first line of the downloaded file. `site` is an address, such as https://example.org.
  fileHeading: 'Spare codes for {name} at {site}. Each works once.',

  renew: 'Get new spare codes',
  aboutRenewing: 'Those that you have now will stop working.',
  turnOff: 'Turn off',
  aboutTurningOff:
    'Your password alone will sign you in. To move to a new phone, turn it off and set it up again.',
} as const;
