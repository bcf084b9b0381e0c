import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import {
  ChangeDetectionStrategy,
  Component,
  inject,
  type DestroyRef,
  type Signal,
} from '@angular/core';
import type { Captain } from '@battleship/engine';
import { Board, Face, SeatColour } from '@battleship/ui';
import { alliesText } from '@battleship/words';
import type { Party } from '../party';

export interface AlliedFleets {
  readonly party: Party;
  readonly allies: Signal<readonly Captain[]>;
  /** The dialog goes with the screen that opened it, so that it never hides the start of the battle. */
  readonly screen: DestroyRef;
}

/** The allies' fleets, which follow each change as they are placed. */
@Component({
  selector: 'bs-allied-fleets-dialog',
  imports: [Board, Face, SeatColour],
  template: `
    <h2 id="dialog-title">{{ t('fleets') }}</h2>
    <div class="dialog-body">
      @for (ally of data.allies(); track ally.seat) {
        @let name = data.party.nameOf(ally.seat);
        <div>
          <h3>
            <bs-seat-colour [seat]="ally.seat" />
            <bs-face [of]="data.party.who.of(ally.seat).face" />
            <bdi>{{ name }}</bdi>
            <small class="quiet">{{ t(ally.isReady ? 'ready' : 'placing') }}</small>
          </h3>
          <bs-board
            [attr.data-testid]="'seat-' + ally.seat + '-board'"
            [label]="t('fleetOf', { name })"
            [sector]="ally.sector"
            [chart]="data.party.match().chartOf(ally.seat)"
          />
        </div>
      }
    </div>
    <div class="dialog-actions">
      <button type="button" class="button primary" (click)="dialog.close()">
        {{ t('close') }}
      </button>
    </div>
  `,
  styles: `
    :host {
      --dialog-width: 36rem;
    }
    .dialog-body {
      grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
    }
    h3 {
      display: flex;
      align-items: center;
      gap: 6px;
      margin-bottom: 4px;
      font-size: 1rem;
      white-space: nowrap;
    }
    bdi {
      flex: 1;
      overflow: hidden;
      text-align: left;
      text-overflow: ellipsis;
    }
    small {
      font: 0.8rem var(--font-text);
    }
    bs-board {
      height: min(15rem, 100dvh - 190px);
    }
  `,
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AlliedFleetsDialog {
  protected readonly t = alliesText;
  protected readonly dialog = inject(DialogRef);
  protected readonly data = inject<AlliedFleets>(DIALOG_DATA);

  constructor() {
    const forget = this.data.screen.onDestroy(() => this.dialog.close());
    this.dialog.closed.subscribe(forget);
  }
}
