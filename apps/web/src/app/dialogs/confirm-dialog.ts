import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, computed, inject, untracked } from '@angular/core';
import { controlText, currentLanguage } from '@battleship/words';

export interface Question {
  readonly title: string;
  readonly consequence: string;
  readonly action: string;
  /** The button that changes nothing. */
  readonly keep?: string;
}

@Component({
  selector: 'bs-confirm-dialog',
  template: `
    @let question = worded();
    <h2 id="dialog-title">{{ question.title }}</h2>
    <p>{{ question.consequence }}</p>
    <div class="dialog-actions">
      <button type="button" class="button" (click)="dialog.close(false)">
        {{ question.keep ?? t('keepPlaying') }}
      </button>
      <button type="button" class="button primary" (click)="dialog.close(true)">
        {{ question.action }}
      </button>
    </div>
  `,
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ConfirmDialog {
  protected readonly t = controlText;
  private readonly ask = inject<() => Question>(DIALOG_DATA);
  /** Only a change of language rewords it: what is being agreed to must not change under a finger. */
  protected readonly worded = computed(() => {
    currentLanguage();
    return untracked(this.ask);
  });
  protected readonly dialog = inject<DialogRef<boolean>>(DialogRef);
}
