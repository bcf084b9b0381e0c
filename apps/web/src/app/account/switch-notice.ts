import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';

/** Says who a tab has become, after somebody else signed in on another. */
@Component({
  selector: 'bs-switch-notice',
  template: `
    <p role="status">
      This browser is now signed in as <bdi>{{ name() }}</bdi>.
    </p>
    <button type="button" class="button" (click)="seen.emit()">OK</button>
  `,
  styles: `
    :host {
      position: fixed;
      z-index: 20;
      inset: auto 12px 12px;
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
}
