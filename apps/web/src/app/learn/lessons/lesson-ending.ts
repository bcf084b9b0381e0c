import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { FocusOnArrival } from '@battleship/ui';
import { lessonText } from '@battleship/words';
import { Account } from '../../account/account';
import { MatchStarter } from '../../play/match-starter';
import { EndingScene } from '../../result/ending-scene';
import { Sound } from '../../sound/sound';
import { lessonAfter, titleOf, type Lesson } from './lesson-list';

/** The end of a lesson: a scene, what to take from it, and what to do next. */
@Component({
  selector: 'bs-lesson-ending',
  imports: [EndingScene, FocusOnArrival, RouterLink],
  providers: [MatchStarter],
  template: `
    <section data-testid="lesson-ending">
      <bs-ending-scene mood="won" [winner]="{ player: account.player() ?? nobody }" />
      <div>
        <h2 tabindex="-1" bsFocusOnArrival>{{ t(isFirst() ? 'won' : 'lessonDone') }}</h2>
        @if (feat()) {
          <p>
            <strong>{{ feat() }}</strong>
          </p>
        }
        <p>{{ moral() }}</p>
        @if (starter.problem()) {
          <p class="problem" role="alert">{{ starter.problem() }}</p>
        }
        @if (isFirst()) {
          <button
            type="button"
            class="button primary"
            [attr.aria-busy]="starter.isStarting()"
            (click)="starter.play('recruit')"
          >
            {{ t('playRecruit') }}
          </button>
        }
        @if (next(); as next) {
          <a class="button" [class.primary]="!isFirst()" [routerLink]="['/learn', next]">{{
            t('nextLesson', { title: titleOf(next) })
          }}</a>
        } @else {
          <a class="button primary" routerLink="/learn/drills">{{ t('toDrills') }}</a>
        }
      </div>
    </section>
  `,
  styles: `
    :host {
      display: grid;
      place-items: safe center;
      padding: 0 12px 12px;
    }
    section {
      display: grid;
      width: min(100%, 34rem);
      overflow: hidden;
      border: 1px solid var(--border);
      border-radius: 18px;
      background: var(--surface);
      box-shadow: var(--shadow);
    }
    bs-ending-scene {
      height: clamp(120px, 100dvh - 420px, 320px);
    }
    div {
      display: grid;
      align-content: center;
      gap: clamp(6px, 1.6dvh, 14px);
      padding: clamp(12px, 3vmin, 28px);
      text-align: center;
    }
    h2 {
      font-size: clamp(1.6rem, 6vmin, 2.6rem);
    }
    .button {
      min-height: clamp(44px, 7dvh, 54px);
      white-space: normal;
    }
    @media (orientation: landscape) {
      section {
        grid-template-columns: 1fr 1fr;
        width: min(100%, 60rem);
        min-height: min(100%, 28rem);
      }
      bs-ending-scene {
        height: auto;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LessonEnding {
  readonly lesson = input.required<Lesson>();
  readonly feat = input.required<string>();

  protected readonly account = inject(Account);
  protected readonly starter = inject(MatchStarter);
  /** The ship flies a flag even for a visitor, who has none of their own. */
  protected readonly nobody = { id: 'learner' };
  protected readonly t = lessonText;
  protected readonly titleOf = titleOf;
  protected readonly moral = computed(() => lessonText(`moral.${this.lesson()}`));
  protected readonly isFirst = computed(() => this.lesson() === 'first');
  protected readonly next = computed(() => lessonAfter(this.lesson()));

  constructor() {
    inject(Sound).play('victory');
  }
}
