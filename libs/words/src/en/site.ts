/** The site’s navigation. It is part of the first download. */
export const site = {
  site: 'Site',
  'section.home': 'Home',
  'section.play': 'Play',
  'section.daily': 'Daily',
  'section.tournaments': 'Tournaments',
  'section.watch': 'Watch',
  'section.people': 'People',

  offline: 'Offline',
  yourProfile: 'Your profile',
  inbox: '{count, plural, =0 {Inbox} other {Inbox, # new}}',
  menu: 'Menu',
  account: 'Flag and account',
  settings: 'Settings',
  howToPlay: 'How to play',
  admin: 'Admin',
  signOut: 'Sign out',
} as const;
