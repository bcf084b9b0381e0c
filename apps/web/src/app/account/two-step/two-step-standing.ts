import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { TwoStepStatus } from '@battleship/contracts';
import { fetched, type Fetched } from '@battleship/ui';
import { twoStepText } from '@battleship/words';
import { Account } from '../account';

const FEW_SPARE_CODES = 3;

/** Of the account that is signed in. It is fetched again when another tab is found to have changed it. */
export function fetchedTwoStep(): Fetched<TwoStepStatus> {
  const account = inject(Account);
  const key = computed(() => {
    const player = account.player();
    return player?.guest === false ? `${player.id}:${player.twoStep}` : undefined;
  });
  return fetched(key, () => account.http.call('GET me/two-step'));
}

/** Whether two-step sign-in is on, and what its owner should see to. */
@Component({
  selector: 'bs-two-step-standing',
  template: `
    @if (of().value(); as status) {
      @if (status.on) {
        <p>{{ t('isOn') }} {{ t('spareCodesLeft', { count: status.spareCodesLeft }) }}</p>
        @if (status.spareCodesLeft <= few) {
          <p class="problem">{{ t('fewLeft') }}</p>
        }
      } @else {
        <p>{{ t('isOff') }}</p>
        @if (status.required) {
          <p>{{ t('requiredOfStaff') }}</p>
        }
      }
    } @else {
      <p role="status" [class]="of().problem() ? 'problem' : 'quiet'">
        {{ of().problem() || t('looking') }}
      </p>
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TwoStepStanding {
  readonly of = input.required<Fetched<TwoStepStatus>>();

  protected readonly t = twoStepText;
  protected readonly few = FEW_SPARE_CODES;
}
