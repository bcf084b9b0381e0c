/** A party's sides and its weapons switch, in the lobby and on the score. Their names are in `sides`. */
export const partySides = {
  sides: 'Sides',
  'sides.none': 'None',
  'sides.two': 'Two',
  'sides.three': 'Three',
  weapons: 'Weapons',
  'weapons.off': 'Off',
  'weapons.on': 'On',
  sideOf: 'Side of {name}',
  move: 'Move {name} to {side}',
  score: 'Rounds won',
  scoreOf: '{side}, {wins, plural, one {# round} other {# rounds}}',
} as const;

/** What a phone shows of its captain's allies. */
export const allies = {
  fleets: 'Your allies’ fleets',
  fleetOf: '{name}’s fleet',
  heading: 'Your ally {name}',
  allies: 'Your allies',
  ready: 'Ready',
  placing: 'Placing ships',
  close: 'Close',

  tabs: 'Rivals and allies',
  'tab.rival': '{name}, {side}, {state}',
  'tab.suggested': '{name}, {side}, {state}, with a suggestion',
  'tab.ally': '{name}, your ally, {state}',

  suggestions: 'Suggestions',
  take: '{name} suggests {square}',
  'take.own': 'You suggested {square}',
  howToSuggest: 'Tap a square to suggest it.',
  howToTake: 'Tap a suggestion to aim there.',
  chooseRival: 'Choose a rival first.',
  withdraw: 'Withdraw {square}',
  backToRival: 'Back to the rivals',
  sunk: 'Sunk',
  fightsOn: 'Your fleet is out. {side} fights on.',
} as const;
