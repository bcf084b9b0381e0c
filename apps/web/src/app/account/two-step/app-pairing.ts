import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { TwoStepSecret } from '@battleship/contracts';
import {
  CodeTask,
  FocusOnArrival,
  CopyButton,
  OneTimeCodeField,
  submitted,
  TaskStatus,
} from '@battleship/ui';
import { twoStepText } from '@battleship/words';
import { QrCode } from '../../invite/qr-code';
import { Account } from '../account';

/** Gives the key to an authenticator app, and turns two-step sign-in on once the app has made a code. */
@Component({
  selector: 'bs-app-pairing',
  imports: [CopyButton, FocusOnArrival, OneTimeCodeField, QrCode, TaskStatus],
  template: `
    <section class="panel">
      <h2 tabindex="-1" bsFocusOnArrival>{{ t('addToApp') }}</h2>
      <div class="ways">
        <bs-qr-code data-testid="qr-code" [text]="key().uri" />
        <div class="by-hand">
          <p>{{ t('scanOrType') }}</p>
          <code data-testid="two-step-key" translate="no">{{ inGroups() }}</code>
          <div class="buttons">
            <bs-copy-button [text]="key().secret" />
            <a class="button" [href]="key().uri">{{ t('openInApp') }}</a>
          </div>
        </div>
      </div>
    </section>
    <form class="panel" aria-labelledby="confirm-title" (submit)="confirm($event)">
      <h2 id="confirm-title">{{ t('typeItsCode') }}</h2>
      <bs-one-time-code-field [task]="task" [required]="true" [offersSpare]="false" />
      <p class="quiet">{{ t('othersEnd') }}</p>
      <bs-task-status [of]="task" />
      <div class="buttons">
        <button type="submit" class="button primary" [attr.aria-busy]="task.busy()">
          {{ t('turnOn') }}
        </button>
        <button type="button" class="button" [disabled]="task.busy()" (click)="cancelled.emit()">
          {{ t('cancel') }}
        </button>
      </div>
    </form>
  `,
  styles: `
    :host {
      display: contents;
    }
    .ways {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 16px;
    }
    bs-qr-code {
      width: 13rem;
    }
    .by-hand {
      display: grid;
      flex: 1 1 15rem;
      gap: 12px;
    }
    code {
      padding: 9px 6px;
      border: 1px dashed var(--border-strong);
      border-radius: var(--radius);
      font-size: 1.1rem;
      text-align: center;
      text-wrap: balance;
      user-select: all;
    }
    .buttons {
      display: flex;
      flex-wrap: wrap;
      gap: 8px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AppPairing {
  readonly key = input.required<TwoStepSecret>();
  /** The spare codes. */
  readonly confirmed = output<readonly string[]>();
  readonly cancelled = output();

  private readonly http = inject(Account).http;
  protected readonly t = twoStepText;
  protected readonly task = new CodeTask();
  protected readonly inGroups = computed(() => this.key().secret.replace(/.{4}(?!$)/g, '$& '));

  /** After a lost reply the form is still here, and the server gives the same spare codes again. */
  protected async confirm(event: Event): Promise<void> {
    const body = { oneTimeCode: submitted(event)('one-time-code') };
    const reply = await this.task.run(() => this.http.call('POST me/two-step/confirm', { body }));
    if (reply) this.confirmed.emit(reply.spareCodes);
  }
}
