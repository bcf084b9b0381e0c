import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { FocusOnArrival, submitted, TaskStatus, type FormTask } from '@battleship/ui';
import { Account } from '../account/account';

/** Asks a newcomer for a captain's name, and tells one who cannot join yet why not. */
@Component({
  selector: 'bs-boarding-form',
  imports: [FocusOnArrival, TaskStatus],
  template: `
    <form class="panel" (submit)="submit($event)">
      @if (reason()) {
        <p role="status" data-testid="closed">
          {{ reason() }}
          @if (isClosed()) {
            You can watch{{
              isWaiting() ? ', and will be seated as soon as there is room.' : ' meanwhile.'
            }}
          }
        </p>
      }
      @if (!isWaiting()) {
        <label class="field">
          Your captain’s name
          <input
            name="name"
            autocomplete="nickname"
            spellcheck="false"
            enterkeyhint="go"
            required
            bsFocusOnArrival
            [value]="usualName()"
          />
        </label>
        <button type="submit" class="button primary" [attr.aria-busy]="task().busy()">
          {{ isClosed() ? 'Join the next round' : 'Join' }}
        </button>
        <bs-task-status [of]="task()" />
      }
    </form>
  `,
  styles:
    'form { max-width: 28rem; margin: 0 auto; } :host { padding: 0 10px; } button { min-height: 52px; font-size: 1.15rem; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BoardingForm {
  readonly reason = input.required<string>();
  readonly isClosed = input.required<boolean>();
  readonly task = input.required<FormTask>();
  readonly isWaiting = input.required<boolean>();
  readonly chosen = output<string>();

  private readonly account = inject(Account);
  /** A name that was only handed out is not worth offering. */
  protected readonly usualName = computed(
    () => this.account.player()?.name.replace(/^Guest \d{4}$/, '') ?? '',
  );

  protected submit(event: Event): void {
    this.chosen.emit(submitted(event)('name'));
  }
}
