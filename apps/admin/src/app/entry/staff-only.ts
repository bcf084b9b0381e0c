import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterOutlet } from '@angular/router';
import { adminText } from '@battleship/words/admin/shell';
import { SignInForm } from './sign-in-form';
import { Staff } from './staff';
import { TwoStepNotice } from './two-step-notice';

@Component({
  selector: 'bs-staff-only',
  imports: [RouterOutlet, SignInForm, TwoStepNotice],
  template: `
    @let self = staff.self();
    @if (self?.twoStep === 'required') {
      <bs-two-step-notice [required]="true" />
    } @else if (self?.role) {
      @if (self?.twoStep !== 'on') {
        <bs-two-step-notice />
      }
      <!-- What one member of staff may see, another may not. -->
      @for (id of [self?.id]; track id) {
        <router-outlet />
      }
    } @else if (self === undefined && !staff.problem()) {
      <p class="notice quiet" role="status">{{ t('askingWhoYouAre') }}</p>
    } @else {
      <section class="panel">
        <h1>{{ t('staffOnly') }}</h1>
        @if (staff.problem()) {
          <p class="problem" role="alert">{{ staff.problem() }}</p>
        }
        <p class="quiet">
          {{ t('staffOnlyNote') }}
        </p>
        <bs-sign-in-form />
      </section>
    }
  `,
  styles: '.panel { max-width: 26rem; margin: 6vh auto; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StaffOnly {
  protected readonly t = adminText;
  protected readonly staff = inject(Staff);
}
