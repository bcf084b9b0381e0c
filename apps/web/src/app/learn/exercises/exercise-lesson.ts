import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { EXERCISES } from '@battleship/ai';
import { LessonPage } from '../lessons/lesson-page';
import { LessonProgress } from '../lessons/lesson-progress';
import { ChaseScreen } from './chase-screen';
import { QuestionScreen } from './question-screen';

/** A lesson that is a row of positions. */
@Component({
  selector: 'bs-exercise-lesson',
  imports: [ChaseScreen, LessonPage, QuestionScreen],
  template: `
    <bs-lesson-page [lesson]="lesson()" [step]="step()" [steps]="exercises().length">
      <!-- Each position gets a screen of its own, on which nothing is left of the last. -->
      @for (exercise of exercises().slice(step(), step() + 1); track exercise.id) {
        @if (exercise.goal === 'chase') {
          <bs-chase-screen [exercise]="exercise" (passed)="goOn()" />
        } @else {
          <bs-question-screen [question]="exercise" (passed)="goOn()" />
        }
      }
    </bs-lesson-page>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ExerciseLesson {
  /** From the route's data. */
  readonly lesson = input.required<keyof typeof EXERCISES>();

  private readonly progress = inject(LessonProgress);
  protected readonly exercises = computed(() => EXERCISES[this.lesson()]);
  protected readonly step = signal(0);

  protected goOn(): void {
    this.step.update((step) => step + 1);
    if (this.step() >= this.exercises().length) this.progress.record(this.lesson(), 'done');
  }
}
