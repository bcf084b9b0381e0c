import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { HttpClient } from '@battleship/client';
import type { Place } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { fetched, FormTask } from '@battleship/ui';
import { partyText, phoneText } from '@battleship/words';
import { Account } from '../account/account';
import { adoptName, nameToOffer } from '../account/own-name';
import { PageFrame } from '../controls/page-frame';
import type { SeatWish } from './join-form';
import { PartyPhone } from './party-phone';

/** A phone's way into a party. Its address holds the code, so a reload finds the present round. */
@Component({
  selector: 'bs-room-page',
  imports: [PageFrame, PartyPhone, RouterLink],
  template: `
    @let player = account.player();
    @let room = invitation.value();
    @if (room && player !== undefined) {
      <!-- A socket is whoever its cookie said when it connected, so a new player needs a new one. -->
      @for (identity of [player?.id ?? '']; track identity) {
        <bs-party-phone
          [firstId]="room.id"
          [joining]="joining"
          [code]="code()"
          [name]="name()"
          (asked)="ask($event)"
        />
      }
    } @else {
      <bs-page [heading]="partyText('title')" [awaitsServer]="true">
        @if (invitation.problem(); as problem) {
          <p class="problem" role="alert">{{ problem }}</p>
          <p>
            <a class="button" routerLink="/join">{{ t('typeCode') }}</a>
          </p>
        } @else {
          <p class="quiet" role="status">{{ t('finding') }}</p>
        }
      </bs-page>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomPage {
  readonly code = input.required<string>();

  protected readonly t = phoneText;
  protected readonly partyText = partyText;
  protected readonly account = inject(Account);
  protected readonly invitation = fetched(this.code, (code) => this.account.http.invitation(code));
  protected readonly joining = new FormTask();
  private readonly client = new HttpClient();
  /** What was last typed. It is kept here, since the form starts afresh when a guest is made. */
  private readonly typed = signal<string | null>(null);
  protected readonly name = computed(() => this.typed() ?? nameToOffer(this.account.player()));

  constructor() {
    this.account.identify();
  }

  protected async ask(wish: SeatWish): Promise<void> {
    if ('playerId' in wish) {
      await this.asPlayer(() =>
        this.client.call('POST parties/reclaim', {
          body: { code: this.code(), playerId: wish.playerId },
        }),
      );
      return;
    }
    this.typed.set(wish.name);
    if (
      !(await this.asPlayer(() =>
        this.client.call('POST parties/wait', { body: { code: this.code(), name: wish.name } }),
      ))
    )
      return;
    await adoptName(this.account, wish.name);
  }

  private asPlayer(request: () => Promise<Result<Place>>): Promise<Place | undefined> {
    return this.joining.run(() => this.account.asPlayer(request));
  }
}
