import {
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  signal,
  untracked,
} from '@angular/core';
import { ActivatedRoute, Router } from '@angular/router';
import { accept, replay, type Result } from '@battleship/engine';
import { isSetback } from '@battleship/contracts/plain';
import { FormTask } from '@battleship/ui';
import { currentLanguage, partyText, sharedScreenText } from '@battleship/words';
import { Account } from '../account/account';
import { PageFrame } from '../controls/page-frame';
import { whenBackOnline } from '../network/when-back-online';
import { lastRoom } from './last-room';
import { SharedScreen } from './shared-screen';

/** Goes back to this browser's party, or opens one. */
@Component({
  selector: 'bs-screen-page',
  imports: [PageFrame, SharedScreen],
  template: `
    @if (matchId(); as id) {
      <bs-shared-screen [firstId]="id" (newRoom)="open(undefined)" />
    } @else {
      <bs-page [heading]="partyText('title')" [awaitsServer]="true">
        @if (opening.problem()) {
          <p class="problem" role="alert">{{ opening.problem() }}</p>
          <p>
            <button type="button" class="button primary" (click)="resume()">
              {{ t('tryAgain') }}
            </button>
          </p>
        } @else {
          <p class="quiet" role="status">{{ partyText('opening') }}</p>
        }
      </bs-page>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScreenPage {
  private readonly account = inject(Account);
  protected readonly t = sharedScreenText;
  protected readonly partyText = partyText;
  protected readonly opening = new FormTask();
  protected readonly matchId = signal<string | undefined>(undefined);

  /** Home names the room to show in the address. From then on the browser remembers it. */
  private wantedId = inject(ActivatedRoute).snapshot.queryParamMap.get('room');

  constructor() {
    if (this.wantedId !== null) void inject(Router).navigate(['/party'], { replaceUrl: true });
    this.resume();
    const retry = (): void => {
      if (!this.matchId() && !this.opening.busy()) this.resume();
    };
    whenBackOnline(retry);
    // A refusal goes when the language changes, and Try again with it.
    effect(() => {
      currentLanguage();
      untracked(retry);
    });
  }

  protected resume(): void {
    void this.open(lastRoom.read());
  }

  protected async open(code: string | undefined): Promise<void> {
    this.matchId.set(undefined);
    this.matchId.set(await this.opening.run(() => this.findOrCreate(code)));
    if (this.matchId()) this.wantedId = null;
  }

  private async findOrCreate(code: string | undefined): Promise<Result<string>> {
    const { http } = this.account;
    const me = await this.account.ensurePlayer();
    if (!me.ok) return me;
    const found = code === undefined || this.wantedId !== null ? null : await http.invitation(code);
    if (found?.ok === false && found.code !== 'no-such-code') return found;
    const id = found?.ok ? found.value.id : this.wantedId;
    const log = id === null ? null : await http.events(id);
    if (log?.ok === false && (found || isSetback(log))) return log;
    // A code is freed after a day, and may be somebody else's by now.
    const { hostId, policy, closure } = replay(log?.ok ? log.value.events : []);
    if (id !== null && policy.host === 'screen' && !closure && hostId === me.value.player.id)
      return accept(id);

    const opened = await http.createMatch({ preset: 'party' });
    if (opened.ok) lastRoom.write(opened.value.code);
    return opened.ok ? accept(opened.value.id) : opened;
  }
}
