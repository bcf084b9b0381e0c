import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { ActivatedRoute, RouterLink } from '@angular/router';
import type { TwoStepSecret } from '@battleship/contracts';
import {
  CodeTask,
  FocusOnArrival,
  FormTask,
  OneTimeCodeField,
  submitted,
  TaskStatus,
} from '@battleship/ui';
import { accountText, twoStepText } from '@battleship/words';
import { PageFrame } from '../../controls/page-frame';
import { Dialogs } from '../../dialogs/dialogs';
import { Account } from '../account';
import { AppPairing } from './app-pairing';
import { SpareCodeList } from './spare-codes';
import { fetchedTwoStep, TwoStepStanding } from './two-step-standing';

type Change = 'renew' | 'turnOff';
type Step =
  | { readonly kind: 'pairing'; readonly key: TwoStepSecret }
  | { readonly kind: 'saving'; readonly codes: readonly string[] }
  | { readonly kind: Change };

/** Sets two-step sign-in up, renews its spare codes and turns it off. `?from=admin&section=reports` leads back there. */
@Component({
  selector: 'bs-two-step-page',
  imports: [
    AppPairing,
    FocusOnArrival,
    OneTimeCodeField,
    PageFrame,
    RouterLink,
    SpareCodeList,
    TaskStatus,
    TwoStepStanding,
  ],
  templateUrl: './two-step-page.html',
  styles: `
    :host {
      --page-width: 38rem;
    }
    .line,
    .buttons {
      display: flex;
      flex-wrap: wrap;
      align-items: end;
      gap: 8px;
    }
    .line .field {
      flex: 1 1 13rem;
    }
    .back {
      justify-self: start;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TwoStepPage {
  private readonly query = inject(ActivatedRoute).snapshot.queryParamMap;
  protected readonly t = twoStepText;
  protected readonly accountText = accountText;
  protected readonly dialogs = inject(Dialogs);
  protected readonly account = inject(Account);
  private readonly http = this.account.http;

  protected readonly status = fetchedTwoStep();
  protected readonly beginning = new FormTask();
  protected readonly task = new CodeTask();
  /** What is under way. It holds secrets of one account, and goes when that does. */
  protected readonly step = linkedSignal<string | undefined, Step | undefined>({
    source: computed(() => this.account.player()?.id),
    computation: () => undefined,
  });
  protected readonly isFromAdmin = this.query.get('from') === 'admin';
  protected readonly back = this.isFromAdmin
    ? ['/admin', ...this.query.getAll('section')]
    : ['/account'];

  constructor() {
    this.account.identify();
  }

  protected async begin(event: Event): Promise<void> {
    const body = { password: submitted(event)('password') };
    const key = await this.beginning.run(() => this.http.call('POST me/two-step', { body }));
    if (key) this.step.set({ kind: 'pairing', key });
    // It may have been turned on elsewhere.
    else this.status.reload();
  }

  protected async change(event: Event, change: Change): Promise<void> {
    const field = submitted(event);
    const body = { password: field('password'), oneTimeCode: field('one-time-code') };
    if (change === 'renew') {
      const reply = await this.task.run(() =>
        this.http.call('POST me/two-step/spare-codes', { body }),
      );
      if (reply) this.show(reply.spareCodes);
    } else if (await this.task.run(() => this.http.call('DELETE me/two-step', { body })))
      this.rest();
  }

  protected show(codes: readonly string[]): void {
    this.rest();
    this.step.set({ kind: 'saving', codes });
    scrollTo(0, 0);
  }

  protected rest(): void {
    this.step.set(undefined);
    this.task.reset();
    this.status.reload();
    this.account.identify();
  }
}
