import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { RunTally } from '@battleship/ai';
import { FocusOnArrival, isolated } from '@battleship/ui';
import { drillText, playerName } from '@battleship/words';
import { Account } from '../../../account/account';
import { isSettling } from '../../../inbox/settling';
import { EndingScene } from '../../../result/ending-scene';
import { BestRun } from './best-run';

export interface RunEnding extends RunTally {
  readonly isBest: boolean;
}

/** What stands before a run, with its rules, and after one, with its score. */
@Component({
  selector: 'bs-run-card',
  imports: [EndingScene, FocusOnArrival],
  template: `
    @let end = ending();
    <bs-ending-scene [mood]="end && end.score > 0 ? 'won' : 'undecided'" [winner]="flag()" />
    <div class="story">
      @if (end) {
        <h2 tabindex="-1" bsFocusOnArrival aria-describedby="run-figures">{{ headline() }}</h2>
        <div id="run-figures">
          <dl class="figures">
            <div>
              <dt>{{ t('score') }}</dt>
              <dd data-testid="run-score">{{ t('figure', { score: end.score }) }}</dd>
            </div>
            @if (best() > 0) {
              <div>
                <dt>{{ t('best') }}</dt>
                <dd data-testid="run-best">{{ t('figure', { score: best() }) }}</dd>
              </div>
            }
          </dl>
          <p class="quiet">{{ t('tally', { right: end.right, wrong: end.wrong }) }}</p>
        </div>
      } @else {
        <h2>{{ t('runHeadline') }}</h2>
        <p>{{ t('runRules') }}</p>
        <p class="record" data-testid="run-best">
          {{ best() > 0 ? t('bestSoFar', { score: best() }) : '' }}
        </p>
      }
      <div class="ways" [class.settling]="isSettling()">
        @if (end?.wrong) {
          <button type="button" class="button" (click)="goOver.emit()">{{ t('goOver') }}</button>
        }
        <button type="button" class="button primary" (click)="started.emit()">
          {{ t(end ? 'runAgain' : 'start') }}
        </button>
      </div>
    </div>
  `,
  styleUrl: '../../../solitaire/play/solved-card.css',
  styles: `
    :host {
      place-self: center;
      width: min(100% - 16px, 34rem);
      height: min(100% - 8px, 34rem);
    }
    .settling {
      pointer-events: none;
    }
  `,
  host: { 'data-testid': 'run-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunCard {
  readonly ending = input<RunEnding | null>(null);
  readonly started = output();
  readonly goOver = output();

  private readonly player = inject(Account).player;
  protected readonly t = drillText;
  protected readonly best = inject(BestRun).score;
  /** The time runs out under a finger that is on its way to a square. */
  protected readonly isSettling = isSettling(() => 'card');
  /** Somebody who has no name here flies a flag all the same. */
  protected readonly flag = computed(() => ({ player: this.player() ?? { id: 'run' } }));
  protected readonly headline = computed(() => {
    const [name, key] = [
      this.player()?.name,
      this.ending()?.isBest ? 'newBest' : 'timeUp',
    ] as const;
    return name ? drillText(`${key}.named`, { name: isolated(playerName(name)) }) : drillText(key);
  });
}
