import {
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { fetched, FormTask } from '@battleship/ui';
import * as z from 'zod/mini';
import { Account } from '../account/account';
import { PageFrame } from '../controls/page-frame';
import { Remembered } from '../remembered';
import { PartyPhone } from './party-phone';

function savedWish(code: string): Remembered<string | null> {
  return new Remembered('sessionStorage', `battleship.wish.${code}`, z.nullable(z.string()));
}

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
          [(wish)]="wish"
          (join)="join($event)"
        />
      }
    } @else {
      <bs-page heading="Party">
        @if (invitation.problem(); as problem) {
          <p class="problem" role="alert">{{ problem }}</p>
          <p><a class="button" routerLink="/join">Type a code</a></p>
        } @else {
          <p class="quiet" role="status">Finding the room…</p>
        }
      </bs-page>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomPage {
  readonly code = input.required<string>();

  protected readonly account = inject(Account);
  protected readonly invitation = fetched(this.code, (code) => this.account.http.invitation(code));
  protected readonly joining = new FormTask();
  /** The name under which to join as soon as a seat can be had. */
  protected readonly wish = linkedSignal(() => savedWish(this.code()).read() ?? null);

  constructor() {
    effect(() => savedWish(this.code()).write(this.wish()));
    this.account.identify();
  }

  protected join(name: string): void {
    void this.joining.run(() =>
      this.account.asPlayer((http) => http.joinMatch(this.code(), name), name),
    );
  }
}
