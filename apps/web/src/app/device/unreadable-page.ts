import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { fetched } from '@battleship/ui';
import { appText, matchText } from '@battleship/words';
import { PageFrame } from '../controls/page-frame';
import { findSaved } from './saved-list';

/** Stands in for a saved match whose kind could not be read. It never opens the match's log. */
@Component({
  selector: 'bs-unreadable-page',
  imports: [PageFrame, RouterLink],
  template: `
    <bs-page [heading]="t('refused')">
      @if (saved.problem(); as problem) {
        <p class="problem" role="alert">{{ problem }}</p>
        <p>
          <a class="button primary" routerLink="/">{{ t('goHome') }}</a>
        </p>
      } @else if (saved.value(); as match) {
        <p>
          <a class="button primary" [href]="'local/' + match.id">{{ app('tryAgain') }}</a>
        </p>
      }
    </bs-page>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class UnreadablePage {
  readonly id = input.required<string>();

  protected readonly t = matchText;
  protected readonly app = appText;
  /** It says why, unless the trouble has passed. */
  protected readonly saved = fetched(this.id, findSaved);
}
