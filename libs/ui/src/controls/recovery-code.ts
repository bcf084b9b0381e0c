import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { CopyButton } from './copy-button';

/** People write this down, so unlike a link it wraps, and is never cut short. */
@Component({
  selector: 'bs-recovery-code',
  imports: [CopyButton],
  template: `
    <code data-testid="recovery-code">{{ code() }}</code>
    <bs-copy-button [text]="code()" />
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 8px;
    }
    code {
      flex: auto;
      padding: 9px 6px;
      border: 1px dashed var(--border-strong);
      border-radius: var(--radius);
      font-size: 1.1rem;
      text-align: center;
      user-select: all;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RecoveryCode {
  readonly code = input.required<string>();
}
