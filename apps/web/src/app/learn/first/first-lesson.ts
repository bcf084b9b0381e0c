import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FIRST_RULES, FirstMatch } from '@battleship/ai';
import type { Layout } from '@battleship/engine';
import { firstLessonText } from '@battleship/words';
import { LessonPage } from '../lessons/lesson-page';
import { LessonPlacement } from '../lessons/lesson-placement';
import { LessonProgress } from '../lessons/lesson-progress';
import { GuidedBattle } from './guided-battle';
import { placementPrompt } from './placement-prompt';

const STEPS = ['place', 'fire', 'follow', 'sink', 'over'] as const;

/** A short match with a coach. Nothing of it is stored or sent, but that it was done. */
@Component({
  selector: 'bs-first-lesson',
  imports: [GuidedBattle, LessonPage, LessonPlacement],
  template: `
    <bs-lesson-page
      lesson="first"
      [step]="steps.indexOf(step())"
      [steps]="steps.indexOf('over')"
      [feat]="t('feat', { shots: match()?.theirs?.impacts?.length ?? 0 })"
    >
      @if (match(); as match) {
        @if (!isOver()) {
          <bs-guided-battle [match]="match" (fired)="follow($event)" (left)="isOver.set(true)" />
        }
      } @else {
        <bs-lesson-placement
          [rules]="rules"
          [promptFor]="placementPrompt"
          (placed)="start($event)"
        />
      }
    </bs-lesson-page>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FirstLesson {
  private readonly progress = inject(LessonProgress);
  protected readonly t = firstLessonText;
  protected readonly rules = FIRST_RULES;
  protected readonly placementPrompt = placementPrompt;
  protected readonly steps = STEPS;
  protected readonly match = signal<FirstMatch | null>(null);
  protected readonly isOver = signal(false);
  protected readonly step = computed((): (typeof STEPS)[number] => {
    const theirs = this.match()?.theirs;
    if (!theirs) return 'place';
    if (this.isOver()) return 'over';
    if (theirs.shipsAfloat < theirs.ships.length) return 'sink';
    return theirs.marks.includes('hit') ? 'follow' : 'fire';
  });

  protected start(layout: Layout): void {
    this.match.set(FirstMatch.of(layout));
  }

  protected follow(match: FirstMatch): void {
    this.match.set(match);
    if (match.advice.code === 'won') this.progress.record('first', 'done');
  }
}
