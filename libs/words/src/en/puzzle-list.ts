/** A solitaire puzzle in a line, as Home and lists show it. */
export const puzzleList = {
  daily: 'Daily puzzle',
  'level.easy': 'Easy',
  'level.medium': 'Medium',
  'level.hard': 'Hard',
  size: '{width, number} × {height, number}',
  sizeAndLevel: '{width, number} × {height, number} · {level}',
  notStarted: 'Not started',
  marked: '{share, number, percent} marked',
  solvedIn: 'Solved in {time}',
} as const;
