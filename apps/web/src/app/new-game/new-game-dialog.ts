import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { AI_LEVELS, DUEL_PRESET_NAMES } from '@battleship/engine';
import { LEVEL_TERMS, PRESET_TERMS } from '../vocabulary';
import type { GameChoice } from './game-choice';

@Component({
  selector: 'bs-new-game-dialog',
  templateUrl: './new-game-dialog.html',
  styleUrl: './new-game-dialog.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewGameDialog {
  private readonly last = inject<GameChoice>(DIALOG_DATA);
  protected readonly dialog = inject<DialogRef<GameChoice>>(DialogRef);
  protected readonly levels = AI_LEVELS.map((id) => ({ id, ...LEVEL_TERMS[id] }));
  protected readonly presets = DUEL_PRESET_NAMES.map((id) => ({ id, ...PRESET_TERMS[id] }));
  protected readonly level = signal(this.last.level);
  protected readonly preset = signal(this.last.preset);

  protected start(event: Event): void {
    event.preventDefault();
    this.dialog.close({ preset: this.preset(), level: this.level() });
  }
}
