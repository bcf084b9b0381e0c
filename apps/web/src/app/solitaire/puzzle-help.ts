import { DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RichTag, RichText } from '@battleship/ui';
import { puzzleText } from '@battleship/words';
import { SquareFace } from './grid/square-face';

/** Solitaire's rules, marks and keys. */
@Component({
  selector: 'bs-puzzle-help',
  imports: [RichTag, RichText, SquareFace],
  template: `
    <h2 id="dialog-title">{{ t('howToPlay') }}</h2>
    <div class="dialog-body" tabindex="0" role="region" [attr.aria-label]="t('help.region')">
      <p>{{ t('help.rules') }}</p>
      <ul>
        <li>
          <span><bs-square-face mark="water" /></span>{{ t('help.water') }}
        </li>
        <li>
          <span><bs-square-face mark="ship" /></span>{{ t('help.unsure') }}
        </li>
        <li>
          <span><bs-square-face mark="ship" shape="single" /></span>{{ t('help.single') }}
        </li>
        <li>
          <span><bs-square-face mark="ship" shape="left" /></span>{{ t('help.end') }}
        </li>
        <li>
          <span><bs-square-face mark="ship" shape="middle" /></span>{{ t('help.middle') }}
        </li>
        <li>
          <span><bs-square-face mark="ship" shape="top" [isGiven]="true" /></span
          >{{ t('help.given') }}
        </li>
      </ul>
      <p>{{ t('help.marking') }}</p>
      <p>{{ t('help.totals') }}</p>
      <p [bsRich]="t.rich('help.keys')">
        <kbd *bsTag="'key'; let text">{{ text }}</kbd>
      </p>
    </div>
    <div class="dialog-actions">
      <button type="button" class="button primary" (click)="dialog.close()">
        {{ t('close') }}
      </button>
    </div>
  `,
  styles: `
    :host {
      --dialog-width: 38rem;
    }
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
      gap: 8px 16px;
      margin: 0;
      padding: 0;
      font-size: 0.9rem;
      line-height: 1.25;
    }
    li {
      display: flex;
      align-items: center;
      gap: 10px;
    }
    span {
      display: grid;
      flex: none;
      width: 36px;
      height: 36px;
      background: var(--water);
    }
    kbd {
      padding: 0 4px;
      border: 1px solid var(--border-strong);
      border-radius: 4px;
      font: inherit;
      font-size: 0.85em;
    }
  `,
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzleHelp {
  protected readonly t = puzzleText;
  protected readonly dialog = inject(DialogRef);
}
