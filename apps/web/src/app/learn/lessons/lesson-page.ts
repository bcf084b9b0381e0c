import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { lessonText } from '@battleship/words';
import { CoachPage } from '../frame/coach-page';
import { isSecondTap } from '../frame/second-tap';
import { LessonEnding } from './lesson-ending';
import { lessonAfter, titleOf, type Lesson } from './lesson-list';
import { LessonProgress } from './lesson-progress';

/** What every lesson has: its name, how far it has got, Skip, and an ending in place of its content. */
@Component({
  selector: 'bs-lesson-page',
  imports: [CoachPage, LessonEnding, RouterLink],
  template: `
    <bs-coach-page [heading]="titleOf(lesson())" [class.settling]="isSettling()">
      <div bsBar>
        @if (!isOver()) {
          <span class="quiet figures" data-testid="lesson-step">{{
            t('step', { step: step() + 1, steps: steps() })
          }}</span>
          <a
            class="button plain"
            [routerLink]="afterSkip()"
            (click)="progress.record(lesson(), 'skipped')"
            >{{ t('skip') }}</a
          >
        }
      </div>
      @if (isOver()) {
        <bs-lesson-ending [lesson]="lesson()" [feat]="feat()" />
      } @else {
        <ng-content />
      }
    </bs-coach-page>
  `,
  styles: `
    div {
      display: flex;
      align-items: center;
      gap: 2px;
      white-space: nowrap;
    }
    .settling {
      pointer-events: none;
    }
    span {
      font-size: 0.85rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LessonPage {
  readonly lesson = input.required<Lesson>();
  /** From 0. The lesson is over when it reaches `steps`. */
  readonly step = input.required<number>();
  readonly steps = input.required<number>();
  /** A figure for the ending to tell. */
  readonly feat = input('');

  protected readonly progress = inject(LessonProgress);
  protected readonly t = lessonText;
  protected readonly titleOf = titleOf;
  protected readonly isSettling = isSecondTap(() => [this.lesson(), this.step()]);
  protected readonly isOver = computed(() => this.step() >= this.steps());
  /** Whoever skips the first lesson has come to play. */
  protected readonly afterSkip = computed(() => {
    if (this.lesson() === 'first') return '/';
    const next = lessonAfter(this.lesson());
    return next ? `/learn/${next}` : '/learn';
  });
}
