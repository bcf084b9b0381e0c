import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { Router } from '@angular/router';
import { AI_LEVELS, type AiLevel, type Seat } from '@battleship/engine';
import { Face, FormTask, levelName, RichTag, RichText, TaskStatus } from '@battleship/ui';
import { replayText } from '@battleship/words';
import { Account } from '../account/account';
import { Segmented, type Options } from '../controls/segmented';
import { FIRST_CHOICE, lastChoice } from '../new-game/game-choice';
import type { FaceAt } from './seat-faces';

export interface BranchPoint {
  readonly matchId: string;
  readonly move: number;
  /** A later move was asked for, in the salvo that follows this one. */
  readonly isMidSalvo: boolean;
  readonly isArmed: boolean;
  readonly sides: Options<Seat>;
  readonly faceAt: FaceAt;
  readonly seat: Seat;
}

@Component({
  selector: 'bs-branch-dialog',
  imports: [Face, RichTag, RichText, Segmented, TaskStatus],
  template: `
    <h2 id="dialog-title">{{ t('branchFrom', { move: point.move }) }}</h2>
    <div class="dialog-body">
      <p class="quiet">
        @if (point.isMidSalvo) {
          {{ t('midSalvo') }}
        }
        {{ t('aboutBranch') }}
        @if (point.isArmed) {
          {{ t('aboutBranch.weapons') }}
        }
      </p>
      <bs-segmented [label]="t('takePlaceOf')" [options]="point.sides" [(value)]="seat" />
      <bs-segmented [label]="t('againstLevel')" [options]="levels()" [(value)]="level" />
      <p class="pairing quiet" aria-hidden="true" [bsRich]="t.rich('pairing')">
        <bs-face *bsTag="'first'" [of]="point.faceAt(seat())" />
        <bs-face *bsTag="'second'" [of]="{ ai: level() }" />
      </p>
      <bs-task-status [of]="starting" />
    </div>
    <div class="dialog-actions">
      <button type="button" class="button" (click)="dialog.close()">{{ t('cancel') }}</button>
      <button
        type="button"
        class="button primary"
        [attr.aria-busy]="starting.busy()"
        (click)="start()"
      >
        {{ t('start') }}
      </button>
    </div>
  `,
  styles: `
    bs-segmented {
      overflow-wrap: anywhere;
    }
    .pairing {
      --face: 3rem;
      text-align: center;
    }
    bs-face {
      margin-inline: 8px;
    }
  `,
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BranchDialog {
  private readonly account = inject(Account);
  private readonly router = inject(Router);
  protected readonly t = replayText;
  protected readonly dialog = inject(DialogRef);
  protected readonly point = inject<BranchPoint>(DIALOG_DATA);
  protected readonly levels = computed((): Options<AiLevel> =>
    AI_LEVELS.map((level) => [level, levelName(level)]),
  );
  protected readonly seat = signal(this.point.seat);
  protected readonly level = signal((lastChoice.read() ?? FIRST_CHOICE).level);
  protected readonly starting = new FormTask();

  protected async start(): Promise<void> {
    const branch = { move: this.point.move, seat: this.seat(), level: this.level() };
    const opened = await this.starting.run(() =>
      this.account.asPlayer((http) => http.branch(this.point.matchId, branch)),
    );
    if (!opened) return;
    this.dialog.close();
    await this.router.navigate(['/match', opened.id]);
  }
}
