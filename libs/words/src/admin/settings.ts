import { englishArea } from '../area';

/** The site’s settings. */
export const settingsText = englishArea({
  settings: 'Settings',
  forAdmins: 'Only an admin can see or change the settings.',
  looking: 'Looking…',
  introduction: 'Players see a change as soon as it is saved.',
  history: 'Earlier changes',

  site: 'The site',
  'label.name': 'Name',
  'hint.name': 'At the top of every page, and in the browser’s tab.',
  usualName: 'Battleship',
  'label.accent': 'Accent colour',
  'hint.accent': 'Such as #2a9d8f. It is made lighter or darker where it would be hard to read.',
  brass: 'Brass',
  pick: 'Pick a colour',
  preview: 'The name, and a button in the accent',
  play: 'Play',
  'label.contact': 'Contact',
  'hint.contact': 'An e-mail address, a web address, or a few words. Anybody can read it.',

  rulesAndPrivacy: 'Rules and privacy',
  'label.houseRules': 'House rules',
  'hint.houseRules': 'Plain text, with its line breaks. Anybody can read it.',
  'label.privacyNote': 'Privacy note',
  'hint.privacyNote': 'Who keeps players’ data, and why. Anybody can read it.',

  news: 'Tell everybody',
  'label.announcement': 'Announcement',
  'hint.announcement': 'One line, which anybody can read. Empty it to take it down.',
  'label.endsAt': 'Shown until',
  'hint.endsAt': 'In your own time.',
  ended: 'That time has passed, so nobody is shown it.',
  noEnd: 'Give the day and the time at which the announcement ends.',

  whoMayPlay: 'Who may play',
  'label.membersOnly': 'Members only',
  'hint.membersOnly': 'No guests, and no matches or profiles for anybody who has not signed in.',
  'label.membersCode': 'Members’ code',
  'hint.membersCode': 'Needed to sign up. Case, spaces and hyphens do not matter.',
  noCode: 'Choose a members’ code.',
  'label.staffTwoStep': 'Staff must use two-step sign-in',
  'hint.staffTwoStep': 'A moderator or an admin without it has no powers until they set it up.',
  closing: 'When you save:',
  closingCutsOff:
    'Guests and visitors are cut off at once, party screens and phones too. Every account stays.',
  closingMatches:
    'Guests’ matches go on without them. They lose a duel with a clock after three missed turns, and a slow one at its deadline.',
  closingWayBack: 'A guest who signs up with the code keeps their matches, and can play on.',
  opening: 'When you save, anybody can play as a guest, sign up, and see profiles and matches.',
  newCode: 'When you save, the old code stops working. Every account stays.',

  fixedBy: 'Fixed by {flag}',
  count: '{length, number} of {most, number}',
  changedSince: 'Saving replaces what has been saved here meanwhile: {saved}',
  emptiedSince: 'This has been cleared meanwhile. Saving sets it again.',
  save: '{door, select, closing {Save and shut guests out} opening {Save and let guests in} other {Save}}',
  discard: 'Discard',
  saved: 'Saved.',
});
