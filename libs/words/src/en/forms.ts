/** The fields and buttons that the web app and admin share. */
export const form = {
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'Copy by hand',

  name: 'Name',
  newPassword: 'New password',
  password: 'Password',
  passwordHint: 'At least 8 characters.',
  membersCode: 'Members’ code',
  membersCodeHint: 'Whoever runs this server has it.',

  appCode: 'Code from the app',
  appCodeHint: 'The 6 digits that your authenticator app shows for this account.',
  spareCode: 'Spare code',
  spareCodeHint:
    'Each works once. If you have neither the app nor a spare code, ask whoever runs this server.',
  useSpareCode: 'No phone? Use a spare code',
  useApp: 'Use the app’s code',

  bringMatches: 'Bring along the matches you played as a guest?',
  bringThem: 'Bring them',
  leaveThemBehind: 'Leave them behind',
  leaveConsequence: 'You will resign any that are unfinished, and cannot go back to them.',
} as const;
