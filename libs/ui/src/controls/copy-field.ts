import { Clipboard } from '@angular/cdk/clipboard';
import { ChangeDetectionStrategy, Component, inject, input, linkedSignal } from '@angular/core';
import { Icon } from '../icon/icon';
import { Check, Copy } from '../icon/icons';

/** Text to take elsewhere, with a button that copies it. */
@Component({
  selector: 'bs-copy-field',
  imports: [Icon],
  template: `
    <input
      #field
      class="input"
      readonly
      [attr.aria-label]="label()"
      [value]="text()"
      (focus)="field.select()"
    />
    <button type="button" class="button primary" (click)="copy(field)">
      <bs-icon [of]="state() === 'Copied' ? icons.Check : icons.Copy" /><span aria-live="polite">{{
        state()
      }}</span>
    </button>
  `,
  styles: ':host { display: flex; gap: 8px; } input { min-width: 0; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CopyField {
  readonly label = input.required<string>();
  readonly text = input.required<string>();

  protected readonly icons = { Check, Copy };
  protected readonly state = linkedSignal({ source: this.text, computation: () => 'Copy' });

  private readonly clipboard = inject(Clipboard);

  /** The CDK copies by a selection, which works on plain http, where there is no clipboard API. */
  protected copy(field: HTMLInputElement): void {
    const isCopied = this.clipboard.copy(this.text());
    this.state.set(isCopied ? 'Copied' : 'Copy by hand');
    if (!isCopied) field.select();
  }
}
