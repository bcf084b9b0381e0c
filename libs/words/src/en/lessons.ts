/** What every lesson has: its bar, and its ending. */
export const lesson = {
  step: '{step} of {steps}',
  skip: 'Skip',
  won: 'You win!',
  lessonDone: 'Lesson learnt',
  'moral.first': 'A real match works the same way, but your rival tries to win.',
  'moral.parity':
    'While you search, fire along diagonals as far apart as the smallest ship left is long.',
  'moral.room': 'Before each shot, look at which ships are left, and where they still fit.',
  'moral.edges':
    'Start in the middle, but do not forget the edges: people hide there more than chance would.',
  'moral.hiding':
    'Put some ships along the edge, but not all, and choose new places for every match.',
  playRecruit: 'Play a real match',
  nextLesson: 'Next lesson: {title}',
  toDrills: 'Practise with drills',
} as const;
