import { area } from '../area';

/** The form on which a tournament is set up. */
export const hostingText = area({
  title: 'Host a tournament',
  'title.change': 'Change the settings',
  opening: 'Opening the form…',
  needsAccount:
    'Hosting needs an account, so that the tournament stays yours. Your players need none.',
  signUp: 'Make an account',
  signIn: 'Sign in',
  notYours: 'Only its host can change a tournament, and only before it starts.',
  back: 'Back to the tournament',

  name: 'Name',
  usualName: '{name}’s tournament',
  format: 'Format',
  'about.arena': 'Play as many as you can in the time. Join late, or pause.',
  'about.swiss': 'Everybody plays every round, against a rival with the same score.',
  'about.knockout': 'Lose and you are out, until one is left.',
  'about.round-robin': 'Everybody meets everybody. Up to 16 players.',
  'field.minutes': 'Minutes',
  'field.rounds': 'Rounds',
  'about.rounds': 'Leave it empty for a number that fits the players.',
  bestOf: 'Each tie is',
  'bestOf.one': 'One match',
  'bestOf.three': 'Best of 3',
  thirdPlace: 'Match for third place',
  'thirdPlace.about': 'The two who lose the semi-finals meet.',
  'field.breakSeconds': 'Seconds between rounds',
  changeRules: 'Change the rules',
  useRules: 'Use these rules',
  rated: 'Rated',
  'rated.about': 'Ratings move when both captains have an account.',
  'rated.barred': 'Needs one of the presets.',
  listed: 'Open to everybody',
  'listed.about': 'It is listed, and anybody can join without the code.',
  start: 'Start',
  'start.button': 'When I press Start',
  'start.time': 'At a set time',
  startsAt: 'Date and time',
  'field.expected': 'Players you expect',
  'about.expected': 'Only for the estimate: more or fewer can join.',
  estimate: 'About {minutes, plural, one {# minute} other {# minutes}}',
  'estimate.rounds':
    'About {minutes, plural, one {# minute} other {# minutes}}, in {rounds, plural, one {# round} other {# rounds}}',
  'wrong.minutes': 'Give a whole number of minutes, from {min, number} to {max, number}.',
  'wrong.rounds': 'Give a whole number of rounds, from {min, number} to {max, number}, or none.',
  'wrong.breakSeconds':
    'Give a whole number of seconds between rounds, from {min, number} to {max, number}.',
  'wrong.startsAt': 'Choose a date and time that is still to come.',
  noEstimate:
    'For an estimate, say how many players you expect, from {min, number} to {max, number}.',
  create: 'Create tournament',
  save: 'Save',
  cancel: 'Cancel',
});

/** What a host can do on their tournament's page. */
export const hostControlsText = area({
  title: 'You are the host',
  start: 'Start',
  startNow: 'Start now',
  playToo: 'Play too',
  settings: 'Settings',
  hold: 'Pause between rounds',
  'hold.arena': 'Pause pairing',
  held: 'No new match starts until you go on. Those in play are finished as usual.',
  'held.arena': 'No new match starts until you go on. The arena’s clock keeps running.',
  goOn: 'Go on',
  cancel: 'Cancel',

  remove: 'Remove a player',
  'remove.question': 'Remove {name}?',
  'remove.lobby': 'They cannot join this tournament again.',
  'remove.cost':
    'They lose any match that they are in, cannot join again, and take no place on the podium. Their rivals keep their points.',
  'remove.action': 'Remove',
  'remove.keep': 'Keep them',
  'remove.done': '{name} was removed.',

  decide: 'Decide a match',
  'decide.question': 'Who wins this match?',
  'decide.cost': 'The match ends at once, unrated, and both captains are told that you decided it.',
  'decide.winner': 'Winner',
  'decide.neither': 'Neither: both lose',
  'decide.action': 'Decide',
  'decide.keep': 'Let them play',
  'decide.done': 'The match is decided.',
  pair: '{first} against {second}',

  find: 'Find by name',
  looking: 'Looking…',
  nothingFound: 'There is nothing to choose.',
  more: '{count, plural, one {# more is} other {# more are}} not shown. Type a name to find them.',

  end: 'End early',
  'end.question': 'End the tournament now?',
  'end.cost':
    'The standings as they are become the result. Matches in play end at once, unrated, and do not score. This cannot be undone.',
  'end.arena':
    'The standings as they are become the result. Matches in play go on, but do not score. This cannot be undone.',
  'end.action': 'End it',
  callOff: 'Call it off',
  'callOff.question': 'Call this tournament off?',
  'callOff.cost': 'Its code stops working, and it cannot be opened again.',
  keep: 'Keep it',
});
