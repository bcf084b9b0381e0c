import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  untracked,
} from '@angular/core';
import type { Phase } from '@battleship/engine';
import { Icon } from '@battleship/ui';
import { X } from '@battleship/ui/icons';
import { matchText } from '@battleship/words/match';
import { Settings } from '../settings/settings';

/** A newcomer's hint for each phase, until it is dismissed or the match moves on. */
@Component({
  selector: 'bs-hint',
  imports: [Icon],
  template: `
    @if (text(); as text) {
      <p data-testid="hint">
        {{ text }}
        <button
          type="button"
          class="link"
          [attr.aria-label]="t('dismissHint')"
          (click)="dismiss(phase())"
        >
          <bs-icon [of]="close" />
        </button>
      </p>
    }
  `,
  styles: `
    :host {
      display: flex;
      justify-content: center;
      min-width: 0;
    }
    p {
      display: flex;
      align-items: center;
      padding-left: 12px;
      border: 1px dashed var(--border-strong);
      border-radius: 16px;
      font-size: 0.8rem;
      line-height: 1.15;
    }
    button {
      display: grid;
      flex: none;
      place-items: center;
      width: 34px;
      height: 30px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Hint {
  readonly phase = input.required<Phase>();

  private readonly settings = inject(Settings);
  protected readonly t = matchText;
  protected readonly close = X;
  protected readonly text = computed(() => {
    const phase = this.phase();
    const isSeen = this.settings.current().seenHints.includes(phase);
    return isSeen || phase === 'lobby' ? '' : this.t(`hint.${phase}`);
  });

  constructor() {
    effect((onCleanup) => {
      const phase = this.phase();
      onCleanup(() => untracked(() => this.dismiss(phase)));
    });
  }

  protected dismiss(phase: Phase): void {
    this.settings.change({
      seenHints: [...new Set([...this.settings.current().seenHints, phase])],
    });
  }
}
