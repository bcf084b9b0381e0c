import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import {
  Chart,
  exampleSquare,
  hasWeapons,
  takesOrders,
  type Lettering,
  type Rules,
} from '@battleship/engine';
import { RichTag, RichText, ShipFigure, SquareMark } from '@battleship/ui';
import { helpText, shipName } from '@battleship/words';
import { HelpFigure } from './help-figure';
import { WeaponsHelp } from './weapons-help';

export interface HelpData {
  readonly rules: Rules;
  /** A party's, which may not be the reader's own. */
  readonly lettering: Lettering | null;
  /** Not from inside a match, where following the link could cost a turn. */
  readonly offersLessons: boolean;
}

/** How to play, by the rules that it is given. */
@Component({
  selector: 'bs-help-dialog',
  imports: [HelpFigure, RichTag, RichText, RouterLink, ShipFigure, SquareMark, WeaponsHelp],
  templateUrl: './help-dialog.html',
  styleUrl: './help-dialog.css',
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HelpDialog {
  protected readonly data = inject<HelpData>(DIALOG_DATA);
  protected readonly t = helpText;
  protected readonly rules = this.data.rules;
  protected readonly chart = new Chart(
    this.rules.size,
    this.rules.letters,
    undefined,
    this.data.lettering,
  );
  protected readonly exampleSquare = exampleSquare;
  protected readonly dialog = inject(DialogRef);
  protected readonly takesOrders = takesOrders;
  protected readonly hasWeapons = hasWeapons;
  protected readonly shipName = shipName;
}
