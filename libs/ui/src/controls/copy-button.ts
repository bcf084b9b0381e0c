import { Clipboard } from '@angular/cdk/clipboard';
import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { formText } from '@battleship/words';
import { Icon } from '../icon/icon';
import { Check, Copy } from '../icon/icons';

@Component({
  selector: 'bs-copy-button',
  imports: [Icon],
  template: `
    <button type="button" class="button" [class.primary]="primary()" (click)="copy()">
      <bs-icon [of]="state() === 'copied' ? icons.Check : icons.Copy" />
      <span aria-live="polite">{{ t(state()) }}</span>
    </button>
  `,
  styles: ':host { display: flex; flex: none; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CopyButton {
  readonly text = input.required<string>();
  readonly primary = input(false);
  readonly failed = output();

  protected readonly t = formText;
  protected readonly icons = { Check, Copy };
  protected readonly state = linkedSignal<string, 'copy' | 'copied' | 'copyByHand'>({
    source: this.text,
    computation: () => 'copy',
  });

  private readonly clipboard = inject(Clipboard);

  /** The CDK copies by a selection, which works on plain http, where there is no clipboard API. */
  protected copy(): void {
    const isCopied = this.clipboard.copy(this.text());
    this.state.set(isCopied ? 'copied' : 'copyByHand');
    if (!isCopied) this.failed.emit();
  }
}
