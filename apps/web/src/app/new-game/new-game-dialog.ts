import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { AI_LEVELS } from '@battleship/engine';
import { Face, levelDescription, levelName } from '@battleship/ui';
import { memoryText, newGameText } from '@battleship/words';
import { Segmented } from '../controls/segmented';
import { ChoiceDraft } from './choice-draft';
import type { GameChoice, Rival } from './game-choice';
import { RulesChooser } from './rules-chooser';
import { seriesOptions } from './series-options';

@Component({
  selector: 'bs-new-game-dialog',
  imports: [Face, RulesChooser, Segmented],
  templateUrl: './new-game-dialog.html',
  styleUrls: ['./choices.css', './new-game-dialog.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewGameDialog {
  protected readonly t = newGameText;
  protected readonly memoryText = memoryText;
  protected readonly dialog = inject<DialogRef<GameChoice>>(DialogRef);
  private readonly data = inject<{ last: GameChoice; rival: Rival }>(DIALOG_DATA);
  protected readonly isForFriend = this.data.rival === 'friend';
  protected readonly draft = new ChoiceDraft(
    this.data.last,
    this.isForFriend ? () => ({ note: newGameText('aboutRated'), barred: false }) : null,
  );
  protected readonly choice = this.draft.choice;

  protected readonly levels = computed(() =>
    AI_LEVELS.map((id) => ({ id, name: levelName(id), description: levelDescription(id) })),
  );
  protected readonly lengths = computed(seriesOptions);

  protected start(event: Event): void {
    event.preventDefault();
    if (!this.draft.refusal()) this.dialog.close(this.choice());
  }
}
