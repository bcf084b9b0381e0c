/** Why the second step of signing in, or a change to it, is refused. */
export const TWO_STEP = {
  'code-needed': 'Enter the code from your authenticator app, or a spare code.',
  'nothing-to-do.two-step-not-begun': 'This set-up is no longer open. Start it again.',
  'nothing-to-do.two-step-off': 'Two-step sign-in is off.',
  'nothing-to-do.two-step-on': 'Two-step sign-in is on already.',
  'too-many-requests.codes':
    'Too many wrong codes. Use a spare code, or try again in {hours, plural, one {# hour} other {# hours}}.',
  'too-many-requests.name':
    'Too many wrong passwords have been tried for this name. Wait a minute, or use a device on which you have signed in before.',
  'two-step-required':
    'Staff here need two-step sign-in. Set it up on your account page, then come back.',
  'two-step-required.own': 'Set up two-step sign-in yourself before you require it of staff.',
  'wrong-code': 'That code is wrong. Check it, and that your device’s clock is right.',
  'wrong-code.used': 'That code has been used. Wait for your app to show the next one.',
} as const;
