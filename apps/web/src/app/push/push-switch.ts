import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
} from '@angular/core';
import { pushText } from '@battleship/words';
import { Push } from './push';

/** The one switch for notifications: from a tab in the background, and by push where the browser can. */
@Component({
  selector: 'bs-push-switch',
  template: `
    <label>
      <input
        type="checkbox"
        aria-describedby="push-state"
        [checked]="isOn()"
        [disabled]="!isOn() && push.state() !== 'off'"
        (change)="isOn() ? push.turnOff() : push.turnOn()"
      />{{ t('notifyMe') }}
    </label>
    <p id="push-state" class="quiet" role="status" data-testid="push-state">{{ sentence() }}</p>
    @if (push.state() === 'while-open') {
      @if (push.problem(); as problem) {
        <p class="problem" role="alert">{{ problem }}</p>
      }
      <button type="button" class="link" (click)="push.turnOn()">{{ t('whenClosedToo') }}</button>
    }
  `,
  styles: `
    :host {
      display: block;
    }
    label {
      display: flex;
      align-items: center;
      gap: 10px;
      min-height: 34px;
      cursor: pointer;
    }
    input {
      flex: none;
      width: 20px;
      height: 20px;
    }
    p,
    button {
      margin-left: 30px;
      font-size: 0.85rem;
      text-align: left;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PushSwitch {
  protected readonly t = pushText;
  protected readonly push = inject(Push);
  protected readonly sentence = computed(() => pushText(`state.${this.push.state()}`));
  protected readonly isOn = computed(() =>
    ['busy', 'on', 'while-open', 'tabs-only'].includes(this.push.state()),
  );

  constructor() {
    void this.push.check();
    // The switch is last in a dialog that scrolls, so what it says of a tap would be out of sight.
    const { nativeElement: host } = inject<ElementRef<HTMLElement>>(ElementRef);
    afterRenderEffect(() => {
      if (this.push.problem()) host.scrollIntoView({ block: 'nearest' });
    });
  }
}
