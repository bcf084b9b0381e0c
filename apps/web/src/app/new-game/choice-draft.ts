import { DialogRef } from '@angular/cdk/dialog';
import { computed, inject, signal } from '@angular/core';
import { checkRules, type Rules } from '@battleship/engine';
import { inWords, newGameText } from '@battleship/words';
import { Account } from '../account/account';
import { Settings } from '../settings/settings';
import { rulesOf, type GameChoice } from './game-choice';

/** What to say under Rated. `barred` if no choice of rules could make the duel rated. */
export interface Rating {
  readonly note: string;
  readonly barred: boolean;
}

/** A choice of rules while a dialog edits it. It is made in that dialog's injection context. */
export class ChoiceDraft {
  private readonly hasAccount = inject(Account).player()?.guest === false;
  private readonly changes = signal<Partial<GameChoice> | null>(null);
  private readonly wanted = computed(() => ({ ...this.last, ...this.changes() }));

  /** `null` against the AI, where there is no clock to choose either. */
  readonly rating = computed((): Rating | null => {
    const offered = this.offered?.() ?? null;
    if (!offered || offered.barred) return offered;
    const { preset, clockSeconds, daysPerTurn } = this.wanted();
    if (!this.hasAccount) return { note: newGameText('needsAccount'), barred: true };
    if (preset === 'custom') return { note: newGameText('needsPreset'), barred: true };
    const isTimed = clockSeconds !== null || daysPerTurn !== null;
    return isTimed ? offered : { note: newGameText('needsClock'), barred: true };
  });
  readonly choice = computed(() => ({
    ...this.wanted(),
    rated: this.wanted().rated && this.rating()?.barred === false,
  }));
  readonly refusal = computed(() => inWords(checkRules(this.rulesUnder(this.choice().preset))));

  constructor(
    readonly last: GameChoice,
    private readonly offered: (() => Rating) | null,
    private readonly gridSize = inject(Settings).current().gridSize,
  ) {
    // A stray click outside must not throw choices away. Escape and Cancel are meant.
    const dialog = inject(DialogRef);
    dialog.disableClose = true;
    dialog.backdropClick.subscribe(() => {
      if (!this.changes()) dialog.close();
    });
    dialog.keydownEvents.subscribe((event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      dialog.close();
    });
  }

  rulesUnder(preset: GameChoice['preset']): Rules {
    return rulesOf({ ...this.choice(), preset }, this.gridSize);
  }

  change(changes: Partial<GameChoice>): void {
    this.changes.update((earlier) => ({ ...earlier, ...changes }));
  }
}
