import { FocusTrapFactory, InteractivityChecker } from '@angular/cdk/a11y';
import { Dialog } from '@angular/cdk/dialog';
import type { ComponentType } from '@angular/cdk/portal';
import { inject, Injectable, Injector } from '@angular/core';
import type { Rules } from '@battleship/engine';
import type { Exchange } from '@battleship/match-client';
import type { AccountTask } from '@battleship/ui';
import { firstValueFrom } from 'rxjs';
import { Account } from '../account/account';
import { AccountDialog } from '../account/account-dialog';
import { BattleLogDialog } from '../battle/battle-log-dialog';
import { HelpDialog, type HelpData } from '../help/help-dialog';
import type { GameChoice, Rival } from '../new-game/game-choice';
import { NewGameDialog } from '../new-game/new-game-dialog';
import { SettingsDialog } from '../settings/settings-dialog';
import { ConfirmDialog, type Question } from './confirm-dialog';
import { TabStops } from './tab-stops';

/** The app's dialogs, one at a time. Each resolves when it closes, with nothing if it was dismissed. */
@Injectable({ providedIn: 'root' })
export class Dialogs {
  private readonly dialog = inject(Dialog);
  private readonly injector = Injector.create({
    parent: inject(Injector),
    providers: [FocusTrapFactory, { provide: InteractivityChecker, useClass: TabStops }],
  });

  constructor() {
    // What was asked of one player must not be answered for another.
    inject(Account).switches$.subscribe(({ from }) => {
      if (from) this.dismissAll();
    });
  }

  get isOpen(): boolean {
    return this.dialog.openDialogs.length > 0;
  }

  account(task: AccountTask): Promise<unknown> {
    return this.open(AccountDialog, task);
  }

  help(
    rules: Rules,
    { offersLessons = false, lettering = null }: Partial<Omit<HelpData, 'rules'>> = {},
  ): Promise<unknown> {
    const data: HelpData = { rules, lettering, offersLessons };
    return this.open(HelpDialog, data, 'first-heading');
  }

  newGame(last: GameChoice, rival: Rival): Promise<GameChoice | undefined> {
    return this.open(NewGameDialog, { last, rival }, 'input:checked');
  }

  settings(): Promise<unknown> {
    return this.open(SettingsDialog, null, 'input:checked');
  }

  /** Its squares are named again if the lettering changes while it is open. */
  battleLog(exchanges: () => readonly Exchange[]): Promise<unknown> {
    return this.open(BattleLogDialog, exchanges);
  }

  /** The question is worded again if the language changes while it is open. */
  confirm(question: () => Question): Promise<boolean | undefined> {
    return this.open(ConfirmDialog, question);
  }

  /** All but the account's, which may hold a recovery code. */
  dismissAll(): void {
    for (const open of [...this.dialog.openDialogs])
      if (!(open.componentInstance instanceof AccountDialog)) open.close();
  }

  /** Dismisses an open question, because what it asks about has changed. */
  withdrawQuestion(): void {
    this.dialog.openDialogs
      .find((open) => open.componentInstance instanceof ConfirmDialog)
      ?.close();
  }

  /** For a dialog that only lazily loaded pages need, and so bring along themselves. */
  async open<Answer>(
    component: ComponentType<unknown>,
    data: unknown,
    autoFocus = 'first-tabbable',
  ): Promise<Answer | undefined> {
    if (this.isOpen) return undefined;
    // Back must not close over a recovery code, which is shown once.
    const closeOnNavigation = component !== AccountDialog;
    const { injector } = this;
    const config = { data, autoFocus, closeOnNavigation, injector, ariaLabelledBy: 'dialog-title' };
    return firstValueFrom(this.dialog.open<Answer>(component, config).closed);
  }
}
