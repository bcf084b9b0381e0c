import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Icon } from '@battleship/ui';
import { Bell, X } from '@battleship/ui/icons';
import { pushText } from '@battleship/words';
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
        <button
          type="button"
          class="link"
          [attr.aria-busy]="push.state() === 'busy'"
          (click)="push.turnOn()"
        >
          <bs-icon [of]="icons.Bell" />{{ t('turnOn') }}
        </button>
        <button
          type="button"
          class="link close"
          [attr.aria-label]="t('notNow')"
          (click)="decline()"
        >
          <bs-icon [of]="icons.X" />
        </button>
        <span role="status">{{ push.problem() }}</span>
      </p>
    }
  `,
  styles: `
    :host {
      display: block;
      justify-content: center;
    }
    :host(:empty) {
      display: none;
    }
    p {
      display: flex;
      flex-wrap: wrap;
      justify-content: inherit;
      font-size: 0.8rem;
      line-height: 1.15;
    }
    button {
      display: flex;
      align-items: center;
      gap: 6px;
      min-height: 30px;
    }
    .close {
      justify-content: center;
      width: 34px;
      margin-left: 4px;
      color: var(--text-quiet);
    }
    span {
      flex: 100%;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PushInvitation {
  private readonly settings = inject(Settings);
  protected readonly t = pushText;
  protected readonly icons = { Bell, X };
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
