import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { TournamentSummary } from '@battleship/contracts';
import { isCustom } from '@battleship/engine';
import { hostingText } from '@battleship/words';
import { ChoiceDraft } from '../../new-game/choice-draft';
import { FIRST_CHOICE, presetOf, rulesOf, type GameChoice } from '../../new-game/game-choice';
import { RulesChooser } from '../../new-game/rules-chooser';

export type ChosenRules = Pick<TournamentSummary, 'preset' | 'rules'>;

/** For a preset that brings no clock of its own. */
const USUAL_CLOCK_SECONDS = 15;

function asChoice({ preset, rules }: ChosenRules): GameChoice {
  const { size, fleet, contact, turn, sinking, clockSeconds } = rules;
  return {
    ...FIRST_CHOICE,
    preset: preset === 'party' || isCustom(preset, rules) ? 'custom' : preset,
    custom: { size, fleet, contact, turn, sinking },
    clockSeconds,
  };
}

/** New game's choice of rules, with a clock that cannot be turned off. */
@Component({
  selector: 'bs-rules-dialog',
  imports: [RulesChooser],
  template: `
    <form class="dialog" (submit)="choose($event)">
      <h2 id="dialog-title">{{ t('changeRules') }}</h2>
      <div class="dialog-body">
        <bs-rules-chooser [draft]="draft" [hasClock]="true" [usualClock]="usualClock" />
      </div>
      <div class="dialog-actions">
        <p class="problem" role="alert">{{ draft.refusal()?.message }}</p>
        <button type="button" class="button" (click)="dialog.close()">{{ t('cancel') }}</button>
        <button type="submit" class="button primary" [disabled]="draft.refusal()">
          {{ t('useRules') }}
        </button>
      </div>
    </form>
  `,
  styleUrl: '../../new-game/new-game-dialog.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RulesDialog {
  protected readonly t = hostingText;
  protected readonly usualClock = USUAL_CLOCK_SECONDS;
  protected readonly dialog = inject<DialogRef<ChosenRules>>(DialogRef);
  /** The grid size in the host's own settings is for their own matches, not for a whole room's. */
  protected readonly draft = new ChoiceDraft(
    asChoice(inject<ChosenRules>(DIALOG_DATA)),
    null,
    null,
  );

  protected choose(event: Event): void {
    event.preventDefault();
    const choice = this.draft.choice();
    if (!this.draft.refusal())
      this.dialog.close({ preset: presetOf(choice), rules: rulesOf(choice, null) });
  }
}
