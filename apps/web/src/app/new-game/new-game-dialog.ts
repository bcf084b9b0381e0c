import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import {
  AI_LEVELS,
  checkRules,
  DUEL_PRESET_NAMES,
  SERIES_LENGTHS,
  type BestOf,
} from '@battleship/engine';
import { Segmented, type Options } from '../controls/segmented';
import { Settings } from '../settings/settings';
import { LEVEL_TERMS, PRESET_TERMS } from '../vocabulary';
import { rulesOf, type GameChoice } from './game-choice';
import { RulesEditor } from './rules-editor';

@Component({
  selector: 'bs-new-game-dialog',
  imports: [RulesEditor, Segmented],
  templateUrl: './new-game-dialog.html',
  styleUrl: './new-game-dialog.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewGameDialog {
  private readonly gridSize = inject(Settings).current().gridSize;
  protected readonly dialog = inject<DialogRef<GameChoice>>(DialogRef);
  protected readonly choice = signal(inject<GameChoice>(DIALOG_DATA));

  protected readonly levels = AI_LEVELS.map((id) => ({ id, ...LEVEL_TERMS[id] }));
  protected readonly presets = computed(() =>
    [...DUEL_PRESET_NAMES, 'custom' as const].map((preset) => {
      const { size } = rulesOf({ ...this.choice(), preset }, this.gridSize);
      return { id: preset, size, ...PRESET_TERMS[preset] };
    }),
  );
  protected readonly lengths: Options<BestOf | null> = [
    [null, 'Running score'],
    ...SERIES_LENGTHS.map((length) => [length, `Best of ${length}`] as const),
  ];
  protected readonly refusal = computed(() => checkRules(rulesOf(this.choice(), this.gridSize)));

  protected change(changes: Partial<GameChoice>): void {
    this.choice.update((choice) => ({ ...choice, ...changes }));
  }

  protected start(event: Event): void {
    event.preventDefault();
    if (!this.refusal()) this.dialog.close(this.choice());
  }
}
