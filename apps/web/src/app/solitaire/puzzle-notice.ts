import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { puzzleText } from '@battleship/words';
import { PageFrame } from '../controls/page-frame';

/** Stands in for a puzzle that is on its way, or that cannot be played. */
@Component({
  selector: 'bs-puzzle-notice',
  imports: [PageFrame, RouterLink],
  template: `
    @if (problem()) {
      <bs-page [heading]="t('solitaire')">
        <div class="panel">
          <p role="alert">{{ problem() }}</p>
          <p class="ways">
            @if (canRetry()) {
              <button type="button" class="button primary" (click)="retried.emit()">
                {{ t('tryAgain') }}
              </button>
            }
            <a class="button" routerLink="/solitaire" [class.primary]="!canRetry()">{{
              t('chooseAnother')
            }}</a>
          </p>
        </div>
      </bs-page>
    } @else {
      <main class="notice overdue" aria-busy="true">
        <h1>{{ t('solitaire') }}</h1>
        <p class="quiet" role="status">{{ waiting() }}</p>
      </main>
    }
  `,
  styles: `
    .notice {
      min-height: 80dvh;
      animation-duration: 400ms;
    }
    .ways {
      display: flex;
      flex-wrap: wrap;
      gap: 8px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzleNotice {
  readonly waiting = input.required<string>();
  readonly problem = input('');
  readonly canRetry = input(false);
  readonly retried = output();

  protected readonly t = puzzleText;
}
