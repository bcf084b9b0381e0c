import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { accept, type Result } from '@battleship/engine';
import { FormTask } from '@battleship/ui';
import * as z from 'zod/mini';
import { Account } from '../account/account';
import { PageFrame } from '../controls/page-frame';
import { Remembered } from '../remembered';
import { SharedScreen } from './shared-screen';

/** The code, unlike the match's id, stays the same from one round to the next. */
const lastRoom = new Remembered('localStorage', 'battleship.party', z.string());

/** Goes back to this browser's party, or opens one. */
@Component({
  selector: 'bs-screen-page',
  imports: [PageFrame, SharedScreen],
  template: `
    @if (matchId(); as id) {
      <bs-shared-screen [firstId]="id" (newRoom)="open(undefined)" />
    } @else {
      <bs-page heading="Party">
        @if (opening.problem()) {
          <p class="problem" role="alert">{{ opening.problem() }}</p>
          <p><button type="button" class="button primary" (click)="resume()">Try again</button></p>
        } @else {
          <p class="quiet" role="status">Opening the room…</p>
        }
      </bs-page>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScreenPage {
  private readonly account = inject(Account);
  protected readonly opening = new FormTask();
  protected readonly matchId = signal<string | undefined>(undefined);

  constructor() {
    this.resume();
  }

  protected resume(): void {
    void this.open(lastRoom.read());
  }

  protected async open(code: string | undefined): Promise<void> {
    this.matchId.set(undefined);
    this.matchId.set(await this.opening.run(() => this.findOrCreate(code)));
  }

  private async findOrCreate(code: string | undefined): Promise<Result<string>> {
    const { http } = this.account;
    const me = await this.account.ensurePlayer();
    if (!me.ok) return me;
    const found = code === undefined ? null : await http.invitation(code);
    if (found?.ok === false && found.code !== 'no-such-code') return found;
    const log = found?.ok ? await http.events(found.value.id) : null;
    if (log?.ok === false) return log;
    // A code is freed after a day, and may be somebody else's by now.
    const [created] = log?.value.events ?? [];
    if (found?.ok && created?.type === 'MatchCreated' && created.hostId === me.value.player.id)
      return accept(found.value.id);

    const opened = await http.createMatch({ preset: 'party' });
    if (opened.ok) lastRoom.write(opened.value.code);
    return opened.ok ? accept(opened.value.id) : opened;
  }
}
