import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import type { PairingDecision } from '@battleship/contracts';
import { hostControlsText } from '@battleship/words';
import { EntrantName } from '../displays/entrant-name';
import type { Option } from './picker-dialog';

/** Asks the host who is to win one match. Nobody is chosen beforehand. */
@Component({
  selector: 'bs-decide-dialog',
  imports: [EntrantName],
  template: `
    <form class="dialog" (submit)="decide($event)">
      <h2 id="dialog-title">{{ t('decide.question') }}</h2>
      <p>{{ t('decide.cost') }}</p>
      <fieldset>
        <legend>{{ t('decide.winner') }}</legend>
        @for (player of pairing.players; track player.playerId) {
          <label>
            <input type="radio" name="winner" (change)="winnerId.set(player.playerId)" />
            <bs-entrant-name [of]="player" />
          </label>
        }
        <label>
          <input type="radio" name="winner" (change)="winnerId.set(null)" />
          {{ t('decide.neither') }}
        </label>
      </fieldset>
      <div class="dialog-actions">
        <button type="button" class="button" (click)="dialog.close()">
          {{ t('decide.keep') }}
        </button>
        <button type="submit" class="button primary" [disabled]="winnerId() === undefined">
          {{ t('decide.action') }}
        </button>
      </div>
    </form>
  `,
  styleUrl: '../../new-game/choices.css',
  styles: 'label { min-height: 44px; } label input { grid-row: auto; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DecideDialog {
  protected readonly t = hostControlsText;
  protected readonly pairing = inject<Option>(DIALOG_DATA);
  protected readonly dialog = inject<DialogRef<PairingDecision>>(DialogRef);
  protected readonly winnerId = signal<string | null | undefined>(undefined);

  protected decide(event: Event): void {
    event.preventDefault();
    const winnerId = this.winnerId();
    if (winnerId !== undefined) this.dialog.close({ pairingId: this.pairing.id, winnerId });
  }
}
