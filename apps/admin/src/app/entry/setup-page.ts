import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { ActivatedRoute, Router } from '@angular/router';
import { FormTask, RecoveryCode, RichText, TaskStatus } from '@battleship/ui';
import { adminText } from '@battleship/words/admin/shell';
import { SignInForm } from './sign-in-form';
import { Staff } from './staff';

/** Where the link that a new server prints leads. */
@Component({
  selector: 'bs-setup-page',
  imports: [RecoveryCode, RichText, SignInForm, TaskStatus],
  template: `
    @let self = staff.self();
    <section class="panel">
      <h1>{{ t('becomeAdmin') }}</h1>
      @if (self && !self.guest) {
        @if (recoveryCode()) {
          <p>{{ t('recoveryCodeNote') }}</p>
          <bs-recovery-code [code]="recoveryCode()" />
        }
        <p [bsRich]="t.rich('firstAdmin', { name: self.name })"></p>
        <bs-task-status [of]="task" />
        <button type="button" class="button primary" (click)="claim()">
          {{ t('makeMeAdmin') }}
        </button>
      } @else if (self !== undefined) {
        <p class="quiet">{{ t('needsAccount') }}</p>
        <bs-sign-in-form [offersSignUp]="true" (signedUp)="recoveryCode.set($event)" />
      }
      @if (staff.problem()) {
        <p class="problem" role="alert">{{ staff.problem() }}</p>
      }
    </section>
  `,
  styles: '.panel { max-width: 28rem; margin: 6vh auto; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetupPage {
  private readonly route = inject(ActivatedRoute);
  private readonly router = inject(Router);
  protected readonly t = adminText;
  protected readonly staff = inject(Staff);
  protected readonly task = new FormTask();
  protected readonly recoveryCode = signal('');

  protected async claim(): Promise<void> {
    if (
      !(await this.task.run(() =>
        this.staff.api.call('POST admin/setup', {
          body: { token: this.route.snapshot.fragment ?? '' },
        }),
      ))
    )
      return;
    await this.staff.refresh();
    await this.router.navigate(['/'], { replaceUrl: true });
  }
}
