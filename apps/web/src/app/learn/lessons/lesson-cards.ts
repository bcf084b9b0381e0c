import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon } from '@battleship/ui';
import { Check, EyeOff, Flag, Frame, Grid3x3, MoveHorizontal } from '@battleship/ui/icons';
import { lessonListText } from '@battleship/words';
import { LESSONS, titleOf, type Lesson } from './lesson-list';
import { LessonProgress } from './lesson-progress';

/** A card for each lesson. The one to take next is picked out. */
@Component({
  selector: 'bs-lesson-cards',
  imports: [Icon, RouterLink],
  template: `
    <div class="line">
      <h2 id="lessons">{{ t('lessons') }}</h2>
      <p class="quiet figures">{{ t('progress', { done: done(), all: lessons.length }) }}</p>
    </div>
    <div class="ways">
      @for (lesson of lessons; track lesson) {
        @let isDone = progress.endingOf(lesson) === 'done';
        <a
          class="button way"
          data-testid="lesson"
          [class.next]="lesson === next()"
          [class.done]="isDone"
          [routerLink]="['/learn', lesson]"
        >
          <bs-icon [of]="isDone ? check : icons[lesson]" />
          <strong
            >{{ titleOf(lesson) }}
            @if (isDone) {
              <span class="tag">{{ t('done') }}</span>
            } @else if (lesson === next()) {
              <span class="tag accent">{{ t('next') }}</span>
            }
          </strong>
          <small>{{ about(lesson) }}</small>
        </a>
      }
    </div>
  `,
  styleUrl: '../../controls/ways.css',
  styles: `
    :host {
      display: grid;
      gap: 10px;
    }
    .line {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
    }
    h2 {
      font-size: 1.25rem;
    }
    .next {
      border-color: var(--accent-line);
    }
  `,
  host: { role: 'region', 'aria-labelledby': 'lessons' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LessonCards {
  protected readonly progress = inject(LessonProgress);
  protected readonly t = lessonListText;
  protected readonly lessons = LESSONS;
  protected readonly titleOf = titleOf;
  protected readonly about = (lesson: Lesson): string => lessonListText(`about.${lesson}`);
  protected readonly check = Check;
  protected readonly icons = {
    first: Flag,
    parity: Grid3x3,
    room: MoveHorizontal,
    edges: Frame,
    hiding: EyeOff,
  };
  protected readonly done = computed(
    () => LESSONS.filter((lesson) => this.progress.endingOf(lesson) === 'done').length,
  );
  protected readonly next = computed(() =>
    LESSONS.find((lesson) => !this.progress.endingOf(lesson)),
  );
}
