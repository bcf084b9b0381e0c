import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { twoStepText } from '@battleship/words';
import { Account } from '../account';
import { fetchedTwoStep, TwoStepStanding } from './two-step-standing';

/** Its place among the account's settings. */
@Component({
  selector: 'bs-two-step-panel',
  imports: [RouterLink, TwoStepStanding],
  template: `
    <h2>{{ t('title') }}</h2>
    <bs-two-step-standing [of]="status" />
    <a class="button" routerLink="/account/two-step">{{
      account.player()?.twoStep === 'on' ? t('manage') : t('setUp')
    }}</a>
  `,
  styles: '.button { justify-self: start; }',
  host: { class: 'panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TwoStepPanel {
  protected readonly t = twoStepText;
  protected readonly account = inject(Account);
  protected readonly status = fetchedTwoStep();
}
