/** The lessons by name, on Learn and Home. */
export const lessonList = {
  lessons: 'Lessons',
  progress: '{done} of {all} done',
  done: 'Done',
  next: 'Next',
  'title.first': 'First lesson',
  'title.parity': 'Parity',
  'title.room': 'Room to fit',
  'title.edges': 'The edges',
  'title.hiding': 'Hiding',
  'about.first': 'Place, fire and sink, with a coach beside you.',
  'about.parity': 'Search the whole sea with half the shots.',
  'about.room': 'Fire only where the ships that are left can fit.',
  'about.edges': 'When to leave the edges, and when to try them.',
  'about.hiding': 'Hide a fleet, and see how long the AI takes.',

  offer: 'First time here?',
  takeFirst: 'Take a short lesson',
  skipFirst: 'Skip the lesson',
} as const;
