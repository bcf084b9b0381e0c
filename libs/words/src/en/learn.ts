/** The Learn page. */
export const learn = {
  learn: 'Learn',
  practice: 'Practice',
  drills: 'Drills',
  aboutDrills: 'Find the best square, in positions from your own matches or new ones.',
  due: '{due, number} due',
  run: 'Timed run',
  best: 'Best: {score, number}',
  aboutRun: 'As many best squares as you can find in three minutes.',
} as const;
