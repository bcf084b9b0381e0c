import { inWords } from '@battleship/words/refusals';
import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import {
  AI_LEVELS,
  checkRules,
  DUEL_PRESET_NAMES,
  SERIES_LENGTHS,
  type BestOf,
} from '@battleship/engine';
import { Face, levelDescription, levelName, presetName } from '@battleship/ui';
import { newGameText } from '@battleship/words/new-game';
import { Account } from '../account/account';
import { Segmented, type Options } from '../controls/segmented';
import { Settings } from '../settings/settings';
import { rulesOf, type GameChoice, type Rival } from './game-choice';
import { RulesEditor } from './rules-editor';

@Component({
  selector: 'bs-new-game-dialog',
  imports: [Face, RulesEditor, Segmented],
  templateUrl: './new-game-dialog.html',
  styleUrl: './new-game-dialog.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewGameDialog {
  private readonly gridSize = inject(Settings).current().gridSize;
  protected readonly t = newGameText;
  protected readonly dialog = inject<DialogRef<GameChoice>>(DialogRef);
  private readonly data = inject<{ last: GameChoice; rival: Rival }>(DIALOG_DATA);
  private readonly hasAccount = inject(Account).player()?.guest === false;
  private readonly draft = signal(this.data.last);
  protected readonly isForFriend = this.data.rival === 'friend';

  protected readonly whyUnrated = computed(() => {
    const { preset, clockSeconds } = this.draft();
    if (!this.hasAccount) return newGameText('needsAccount');
    if (preset === 'custom') return newGameText('needsPreset');
    return clockSeconds === null ? newGameText('needsClock') : '';
  });
  protected readonly choice = computed(() => ({
    ...this.draft(),
    rated: this.draft().rated && !this.whyUnrated(),
  }));

  protected readonly levels = computed(() =>
    AI_LEVELS.map((id) => ({ id, name: levelName(id), description: levelDescription(id) })),
  );
  protected readonly presets = computed(() =>
    [...DUEL_PRESET_NAMES, 'custom' as const].map((preset) => {
      const { size } = rulesOf({ ...this.choice(), preset }, this.gridSize);
      return {
        id: preset,
        size,
        name: presetName(preset),
        description: newGameText(`preset.${preset}`),
      };
    }),
  );
  protected readonly lengths = computed((): Options<BestOf | null> => [
    [null, newGameText('runningScore')],
    ...SERIES_LENGTHS.map((bestOf) => [bestOf, newGameText('bestOf', { bestOf })] as const),
  ]);
  protected readonly clocks = computed((): Options<number | null> => [
    [null, newGameText('noClock')],
    ...[15, 30, 45].map((count) => [count, newGameText('seconds', { count })] as const),
    ...[2, 10].map((count) => [60 * count, newGameText('minutes', { count })] as const),
  ]);
  protected readonly refusal = computed(() =>
    inWords(checkRules(rulesOf(this.choice(), this.gridSize))),
  );

  constructor() {
    // A stray click outside must not throw choices away. Escape and Cancel are meant.
    this.dialog.disableClose = true;
    this.dialog.backdropClick.subscribe(() => {
      if (this.draft() === this.data.last) this.dialog.close();
    });
    this.dialog.keydownEvents.subscribe((event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      this.dialog.close();
    });
  }

  protected change(changes: Partial<GameChoice>): void {
    this.draft.update((choice) => ({ ...choice, ...changes }));
  }

  protected start(event: Event): void {
    event.preventDefault();
    if (!this.refusal()) this.dialog.close(this.choice());
  }
}
