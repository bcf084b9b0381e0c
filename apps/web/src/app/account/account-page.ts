import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { Router } from '@angular/router';
import type { CreatedToken } from '@battleship/contracts';
import {
  CopyField,
  fetched,
  FormTask,
  moment,
  RecoveryCode,
  RichTag,
  RichText,
  submitted,
  TaskStatus,
} from '@battleship/ui';
import { accountText } from '@battleship/words';
import { OwnBots } from '../bots/own-bots';
import { PageFrame } from '../controls/page-frame';
import { Dialogs } from '../dialogs/dialogs';
import { Privacy } from '../people/privacy';
import { Account } from './account';
import { deviceName } from './device-name';
import { FlagChooser } from './flag-chooser';
import { TwoStepPanel } from './two-step/two-step-panel';

@Component({
  selector: 'bs-account-page',
  imports: [
    CopyField,
    FlagChooser,
    OwnBots,
    PageFrame,
    Privacy,
    RecoveryCode,
    RichTag,
    RichText,
    TaskStatus,
    TwoStepPanel,
  ],
  templateUrl: './account-page.html',
  styles: `
    :host {
      --page-width: 38rem;
    }
    .line {
      display: flex;
      flex-wrap: wrap;
      align-items: end;
      gap: 8px;
    }
    .line .field {
      flex: 1 1 13rem;
    }
    .panel > .button {
      justify-self: start;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AccountPage {
  private readonly router = inject(Router);
  protected readonly t = accountText;
  protected readonly deviceName = deviceName;
  protected readonly dialogs = inject(Dialogs);
  protected readonly account = inject(Account);
  private readonly http = this.account.http;
  private readonly accountId = computed(() => {
    const player = this.account.player();
    return player?.guest === false ? player.id : undefined;
  });

  protected readonly sessions = fetched(this.accountId, () => this.http.sessions());
  protected readonly tokens = fetched(this.accountId, () => this.http.tokens());
  // These are secrets of one account, and go when it does.
  protected readonly newToken = linkedSignal<string | undefined, CreatedToken | undefined>({
    source: this.accountId,
    computation: () => undefined,
  });
  protected readonly recoveryCode = linkedSignal<string | undefined, string | undefined>({
    source: this.accountId,
    computation: () => undefined,
  });
  protected readonly tasks = {
    name: new FormTask(),
    password: new FormTask(),
    recovery: new FormTask(),
    sessions: new FormTask(),
    tokens: new FormTask(),
    download: new FormTask(),
    erase: new FormTask(),
  };
  protected readonly moment = moment;

  constructor() {
    this.account.identify();
  }

  protected rename(event: Event): void {
    const name = submitted(event)('name');
    void this.tasks.name.run(() => this.http.rename(name), accountText('yourNameIsChanged'));
  }

  protected async changePassword(event: Event, form: HTMLFormElement): Promise<void> {
    const field = submitted(event);
    const change = { password: field('password'), newPassword: field('newPassword') };
    const done = accountText('passwordChanged');
    if (await this.tasks.password.run(() => this.http.changePassword(change), done)) form.reset();
    this.sessions.reload();
  }

  protected async renewRecoveryCode(event: Event, form: HTMLFormElement): Promise<void> {
    const password = submitted(event)('password');
    const renewed = await this.tasks.recovery.run(() => this.http.renewRecoveryCode(password));
    if (!renewed) return;
    this.recoveryCode.set(renewed.recoveryCode);
    form.reset();
  }

  protected async endSession(id: string): Promise<void> {
    await this.tasks.sessions.run(() => this.http.endSession(id), accountText('signInEnded'));
    this.sessions.reload();
  }

  protected async createToken(event: Event, form: HTMLFormElement): Promise<void> {
    const name = submitted(event)('name');
    const created = await this.tasks.tokens.run(() => this.http.createToken(name));
    if (!created) return;
    this.newToken.set(created);
    form.reset();
    this.tokens.reload();
  }

  protected async revokeToken(id: string): Promise<void> {
    const confirmed = await this.dialogs.confirm(() => ({
      title: accountText('revokeThisToken'),
      consequence: accountText('revokeConsequence'),
      action: accountText('revoke'),
      keep: accountText('keepIt'),
    }));
    if (!confirmed) return;
    await this.tasks.tokens.run(() => this.http.revokeToken(id), accountText('thatTokenIsRevoked'));
    if (this.newToken()?.id === id) this.newToken.set(undefined);
    this.tokens.reload();
  }

  protected async signIn(): Promise<void> {
    await this.dialogs.account('sign-in');
    this.tasks.download.problem.set('');
  }

  protected download(click: Event): void {
    void this.tasks.download.download(click, () => this.http.downloadMyData());
  }

  protected async erase(event: Event): Promise<void> {
    const password = submitted(event)('password');
    const confirmed = await this.dialogs.confirm(() => ({
      title: accountText('deleteYourAccount'),
      consequence: accountText('eraseConsequence'),
      action: accountText('delete'),
      keep: accountText('keepMyAccount'),
    }));
    if (!confirmed || !(await this.tasks.erase.run(() => this.http.deleteAccount(password))))
      return;
    await this.router.navigate(['/']);
  }
}
