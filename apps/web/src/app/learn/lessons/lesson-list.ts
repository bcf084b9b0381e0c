import { lessonListText } from '@battleship/words';

/** In the order in which they are taught. Each is at `/learn/` and its name. */
export const LESSONS = ['first', 'parity', 'room', 'edges', 'hiding'] as const;
export type Lesson = (typeof LESSONS)[number];

export function lessonAfter(lesson: Lesson): Lesson | undefined {
  return LESSONS[LESSONS.indexOf(lesson) + 1];
}

export function titleOf(lesson: Lesson): string {
  return lessonListText(`title.${lesson}`);
}
