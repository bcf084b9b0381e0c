import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { CopyButton } from './copy-button';

/** Text to take elsewhere, with a button that copies it. */
@Component({
  selector: 'bs-copy-field',
  imports: [CopyButton],
  template: `
    <input
      #field
      class="input"
      readonly
      [attr.aria-label]="label()"
      [value]="text()"
      (focus)="field.select()"
    />
    <bs-copy-button [text]="text()" [primary]="primary()" (failed)="field.select()" />
  `,
  styles: ':host { display: flex; gap: 8px; } input { min-width: 0; text-overflow: ellipsis; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CopyField {
  readonly label = input.required<string>();
  readonly text = input.required<string>();
  /** Copying is the one thing to do next. */
  readonly primary = input(true);
}
