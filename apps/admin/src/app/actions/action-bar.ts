import { Dialog } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { Staff } from '../entry/staff';
import { ActionDialog } from './action-dialog';
import type { Offer, Proposal } from './offer';

const FIELD_SELECTOR = 'select, input';

@Component({
  selector: 'bs-action-bar',
  template: `
    @for (offer of offers(); track $index) {
      <button
        type="button"
        class="button"
        [class.danger]="offer.isDangerous"
        (click)="propose(offer)"
      >
        {{ offer.label }}
      </button>
    }
  `,
  host: { class: 'toolbar' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ActionBar {
  readonly offers = input.required<readonly Offer[]>();
  /** A request has been answered, so what is shown may be out of date, whether or not it was granted. */
  readonly acted = output();

  private readonly dialog = inject(Dialog);
  private readonly staff = inject(Staff);

  protected propose(offer: Offer): void {
    const run: Proposal['run'] = async (reason, value) => {
      const reply = await offer.run(reason, value);
      this.acted.emit();
      void this.staff.refresh();
      return reply;
    };
    const data: Proposal = { ...offer, run };
    // Below a preview, focus on the reason would scroll the warning out of sight.
    const autoFocus = offer.preview ? 'first-heading' : FIELD_SELECTOR;
    this.dialog.open(ActionDialog, {
      data,
      ariaLabelledBy: 'dialog-title',
      autoFocus,
    });
  }
}
