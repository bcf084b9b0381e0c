/** The lesson on hiding a fleet. */
export const hidingLesson = {
  hide: 'Hide your fleet from the captain.',
  beat: 'Can you last longer than {shots} shots?',
  place: 'Drag the {ship} onto the chart, or choose a square for it.',
  takeNext: 'Move it, or take the next ship from the dock.',
  ready: 'Move any ship, or press Ready to be hunted.',

  hunting: 'The captain is hunting your fleet.',
  oneOf: 'It tries {hunts} times, and this is a typical try.',
  shot: 'Shot {shot}',
  toResult: 'Show the result',
  failed: 'The captain could not start.',
  reload: 'Check your connection, and reload the page. Your fleet is kept.',

  'verdict.good': 'Well hidden! It needs about {shots} shots.',
  'verdict.usual': 'Not bad: it needs about {shots} shots.',
  'verdict.poor': 'Soon sunk: it needs only about {shots} shots.',
  usual: 'A fleet dealt at random lasts {usual}.',
  'first.middle':
    'It finds your {ship} first, around shot {shot}, as the search starts in the middle.',
  'first.long': 'It finds your {ship} first, around shot {shot}: a long ship is hard to miss.',
  'first.none': 'It finds your {ship} first, around shot {shot}.',
  'last.edge': 'It finds your {ship} last, around shot {shot}, as the edge is searched late.',
  'last.short': 'It finds your {ship} last, around shot {shot}: a short ship fits in small gaps.',
  'last.none': 'It finds even your {ship} by about shot {shot}.',
  givenAway:
    'In {share, number, percent} of its tries it hit one ship while finishing off another.',
  allOnEdge: 'Beware: the admiral soon notices a fleet that is all on the edge.',
  again: 'Hide again',
  finish: 'Finish',

  feat: 'Your best fleet lasted about {shots} shots.',
} as const;
