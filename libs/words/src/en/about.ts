/** What stands round the host's own texts: the About page, and the announcement. */
export const about = {
  title: 'About this site',
  contact: 'Contact',
  houseRules: 'House rules',
  privacyNote: 'Privacy',
  nothingYet: 'Whoever runs this site has not written anything here yet.',

  contactHost: 'Contact whoever runs this site',
  readFirst: 'Before you sign up, read <link>about this site</link>.',
  noRecoveryCode: 'No recovery code? Ask whoever runs this site: <contact></contact>',

  announcement: 'Announcement',
  dismiss: 'Dismiss the announcement',
} as const;
