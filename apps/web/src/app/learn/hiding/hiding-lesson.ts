import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { HIDING_RULES } from '@battleship/ai';
import type { Layout } from '@battleship/engine';
import { hidingLessonText } from '@battleship/words';
import type { LayoutEditor } from '../../placement/layout-editor';
import { LessonPage } from '../lessons/lesson-page';
import { LessonPlacement, type Prompt } from '../lessons/lesson-placement';
import { LessonProgress } from '../lessons/lesson-progress';
import { TrialScreen } from './trial-screen';

const STEPS = 2;

/** The learner hides a fleet, as often as they like, and the captain AI hunts it. */
@Component({
  selector: 'bs-hiding-lesson',
  imports: [LessonPage, LessonPlacement, TrialScreen],
  template: `
    <bs-lesson-page
      lesson="hiding"
      [step]="isOver() ? steps : layout() ? 1 : 0"
      [steps]="steps"
      [feat]="t('feat', { shots: best() })"
    >
      @if (layout(); as hidden) {
        <bs-trial-screen
          [layout]="hidden"
          (tried)="keep($event)"
          (again)="layout.set(null)"
          (left)="isOver.set(true)"
        />
      } @else {
        <bs-lesson-placement
          [draftKey]="draftKey"
          [rules]="rules"
          [promptFor]="promptFor"
          (placed)="layout.set($event)"
        />
      }
    </bs-lesson-page>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HidingLesson {
  private readonly progress = inject(LessonProgress);
  protected readonly t = hidingLessonText;
  protected readonly rules = HIDING_RULES;
  protected readonly steps = STEPS;
  protected readonly draftKey = 'hiding-lesson';
  protected readonly layout = signal<Layout | null>(null);
  protected readonly best = signal(0);
  protected readonly isOver = signal(false);

  protected readonly promptFor = ({ layout, active, placements }: LayoutEditor): Prompt => {
    const { t } = this;
    const words = this.best() > 0 ? t('beat', { shots: this.best() }) : t('hide');
    if (layout || active === null) return { words, detail: t('ready') };
    if (placements[active]) return { words, detail: t('takeNext') };
    return { words, detail: t('place', { ship: HIDING_RULES.fleet[active]?.name ?? '' }) };
  };

  protected keep(shots: number): void {
    this.best.update((best) => Math.max(best, shots));
    this.progress.record('hiding', 'done');
  }
}
