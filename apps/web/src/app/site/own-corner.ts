import { ChangeDetectionStrategy, Component, inject, Injector } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import {
  type AccountTask,
  CircleQuestionMark,
  Face,
  Icon,
  Info,
  LogOut,
  MenuIcon,
  remark,
  Settings as Cog,
  Shield,
  UserPen,
  UserPlus,
} from '@battleship/ui/first-screen';
import { appText, playerName, siteText } from '@battleship/words';
import { Account } from '../account/account';
import { Menu } from '../controls/menu';
import type { Dialogs } from '../dialogs/dialogs';
import { loadDialogs } from '../dialogs/load-dialogs';
import { InboxButton } from '../inbox/inbox-button';
import { Reachability } from '../network/reachability';
import { NextGame } from '../play/next-game';

/** The end of the site's bar: who is playing here, the ways in and out, and the menu. */
@Component({
  selector: 'bs-own-corner',
  imports: [Face, Icon, InboxButton, Menu, RouterLink],
  templateUrl: './own-corner.html',
  styleUrl: './own-corner.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OwnCorner {
  private readonly injector = inject(Injector);
  private readonly router = inject(Router);
  protected readonly account = inject(Account);
  protected readonly isOffline = inject(Reachability).isOffline;
  protected readonly t = siteText;
  protected readonly playerName = playerName;
  protected readonly appText = appText;
  protected readonly icons = {
    CircleQuestionMark,
    Cog,
    Info,
    LogOut,
    MenuIcon,
    Shield,
    UserPen,
    UserPlus,
  };
  protected readonly problem = remark();

  constructor() {
    if (this.account.player() === undefined) this.account.identify();
  }

  protected enter(task: AccountTask): Promise<void> {
    return this.account.enterBy(async () => (await this.dialogs())?.account(task));
  }

  protected async signOut(): Promise<void> {
    const done = await this.account.signOut();
    this.problem.set(done.ok ? '' : done.message);
    if (done.ok) await this.router.navigate(['/']);
  }

  protected async help(): Promise<void> {
    await (
      await this.dialogs()
    )?.help(this.injector.get(NextGame).rules(), { offersLessons: true });
  }

  protected async openSettings(): Promise<void> {
    await (await this.dialogs())?.settings();
  }

  private dialogs(): Promise<Dialogs | undefined> {
    this.problem.set('');
    return loadDialogs(this.injector, this.problem);
  }
}
