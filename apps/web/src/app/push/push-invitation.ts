import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Icon } from '@battleship/ui';
import { X } from '@battleship/ui/icons';
import { pushText } from '@battleship/words/push';
import { Settings } from '../settings/settings';
import { Push } from './push';

const HINT = 'push';

/** Offers to turn push on, where a tap could, until it is on or has been declined on this device. */
@Component({
  selector: 'bs-push-invitation',
  imports: [Icon],
  template: `
    @if (isShown()) {
      <p data-testid="push-invitation">
        <span role="status">{{ push.problem() || t('invitation') }}</span>
        <button
          type="button"
          class="link"
          [attr.aria-busy]="push.state() === 'busy'"
          (click)="push.turnOn()"
        >
          {{ t('turnOn') }}
        </button>
        <button
          type="button"
          class="link close"
          [attr.aria-label]="t('notNow')"
          (click)="decline()"
        >
          <bs-icon [of]="close" />
        </button>
      </p>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    p {
      display: flex;
      align-items: center;
      gap: 8px;
      width: fit-content;
      margin-inline: auto;
      padding-left: 12px;
      border: 1px dashed var(--border-strong);
      border-radius: 16px;
      font-size: 0.8rem;
      line-height: 1.15;
    }
    button {
      flex: none;
      min-height: 30px;
    }
    .close {
      display: grid;
      place-items: center;
      width: 34px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PushInvitation {
  private readonly settings = inject(Settings);
  protected readonly t = pushText;
  protected readonly close = X;
  protected readonly push = inject(Push);
  protected readonly isShown = computed(
    () =>
      this.push.isKnown() &&
      ['off', 'while-open', 'busy'].includes(this.push.state()) &&
      !this.settings.current().seenHints.includes(HINT),
  );

  protected decline(): void {
    this.settings.change({ seenHints: [...this.settings.current().seenHints, HINT] });
  }
}
