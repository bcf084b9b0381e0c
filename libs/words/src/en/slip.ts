/** The slip of paper on which a pupil is given their account. */
export const slip = {
  // The site’s address follows.
  goTo: 'Sign in at',
  note: 'Type it all as it is here, with the dashes. Keep the password secret, and change it once you are in.',
} as const;
