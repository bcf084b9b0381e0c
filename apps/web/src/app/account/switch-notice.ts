import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { RichText } from '@battleship/ui';
import { appText, playerName } from '@battleship/words';

/** Says who a tab has become, after somebody else signed in on another. */
@Component({
  selector: 'bs-switch-notice',
  imports: [RichText],
  template: `
    <p role="status" [bsRich]="t.rich('switched', { name: playerName(name()) })"></p>
    <button type="button" class="button" (click)="seen.emit()">{{ t('ok') }}</button>
  `,
  styles: `
    :host {
      position: fixed;
      z-index: 20;
      inset: auto 12px calc(var(--bottom-bar) + 12px);
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      max-width: 30rem;
      margin: 0 auto;
      padding: 10px 14px;
      border-color: var(--accent-line);
      background: var(--surface-raised);
      box-shadow: var(--shadow);
      overflow-wrap: anywhere;
    }
  `,
  host: { class: 'panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SwitchNotice {
  readonly name = input.required<string>();
  readonly seen = output();

  protected readonly t = appText;
  protected readonly playerName = playerName;
}
