import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { isOverAt } from '@battleship/engine';
import { Icon } from '@battleship/ui';
import { EllipsisVertical, Flag, Settings as Cog } from '@battleship/ui/icons';
import { huntScreenText, matchText } from '@battleship/words';
import { Menu } from '../../controls/menu';
import { menuClosed } from '../../controls/menu-closed';
import { Dialogs } from '../../dialogs/dialogs';
import { MatchSession } from '../../match/match-session';
import type { Hunt } from './hunt';

/** The menu in a hunt's bar. Giving up is for good, so it is never a button beside the board. */
@Component({
  selector: 'bs-hunt-menu',
  imports: [Icon, Menu],
  template: `
    <bs-menu [label]="matchText('menu')">
      <bs-icon bsMenuButton [of]="icons.EllipsisVertical" />
      <button type="button" class="button plain" (click)="openSettings()">
        <bs-icon [of]="icons.Cog" />{{ matchText('settings') }}
      </button>
      @if (mayGiveUp()) {
        <button type="button" class="button plain" (click)="askToGiveUp()">
          <bs-icon [of]="icons.Flag" />{{ t('giveUp') }}
        </button>
      }
    </bs-menu>
  `,
  styles: ':host { display: flex; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HuntMenu {
  readonly hunt = input.required<Hunt>();
  readonly mayGiveUp = input.required<boolean>();
  /** The hunter has been asked, and is sure. */
  readonly gaveUp = output();

  private readonly dialogs = inject(Dialogs);
  private readonly session = inject(MatchSession);
  protected readonly t = huntScreenText;
  protected readonly matchText = matchText;
  protected readonly icons = { Cog, EllipsisVertical, Flag };

  protected async openSettings(): Promise<void> {
    await menuClosed();
    await this.dialogs.settings();
  }

  protected async askToGiveUp(): Promise<void> {
    await menuClosed();
    const isOnTime = this.session.now() < isOverAt(this.hunt().date);
    const isSure = await this.dialogs.confirm(() => ({
      title: this.t('giveUp.question'),
      consequence: this.t(isOnTime ? 'giveUp.onTime' : 'giveUp.archive'),
      action: this.t('giveUp'),
      keep: this.t('keepHunting'),
    }));
    if (isSure) this.gaveUp.emit();
  }
}
