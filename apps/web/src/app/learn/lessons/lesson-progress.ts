import { Injectable, signal } from '@angular/core';
import { Remembered } from '../../remembered';
import { fieldsOf, oneOf } from '../../stored-values';
import type { Lesson } from './lesson-list';

const ENDINGS = ['done', 'skipped'] as const;
type Ending = (typeof ENDINGS)[number];

const kept = new Remembered('localStorage', 'battleship.lessons', fieldsOf);

/** Which lessons were done or skipped on this device. */
@Injectable({ providedIn: 'root' })
export class LessonProgress {
  private readonly endings = signal(kept.read() ?? {});

  constructor() {
    addEventListener('storage', () => this.catchUp());
  }

  endingOf(lesson: Lesson): Ending | undefined {
    return oneOf(ENDINGS, this.endings()[lesson]);
  }

  /** A lesson that is done stays so, however a second go at it ends. */
  record(lesson: Lesson, ending: Ending): void {
    this.catchUp();
    if (this.endingOf(lesson) === 'done') return;
    this.endings.update((endings) => ({ ...endings, [lesson]: ending }));
    kept.write(this.endings());
  }

  /** Another tab may have done a lesson. Where storage is blocked, this tab's own are all there is. */
  private catchUp(): void {
    this.endings.update((own) => ({ ...own, ...kept.read() }));
  }
}
