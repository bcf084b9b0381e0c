import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  untracked,
} from '@angular/core';
import { hasWeapons, type Match } from '@battleship/engine';
import { Icon } from '@battleship/ui';
import { X } from '@battleship/ui/icons';
import { matchText } from '@battleship/words';
import { Settings } from '../settings/settings';
import { gridKept } from './grid-kept';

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
          (click)="dismiss(topic())"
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
  readonly match = input.required<Match>();
  readonly isOnDevice = input(false);

  private readonly settings = inject(Settings);
  protected readonly t = matchText;
  protected readonly close = X;
  private readonly grid = computed(() => gridKept(this.match(), this.settings.current()));
  protected readonly topic = computed(() => {
    const { phase, rules, previousId } = this.match();
    if (phase === 'placement' && previousId !== null && this.grid()) return 'grid';
    if (phase === 'placement' && this.isOnDevice()) return 'device';
    if (phase === 'battle' && hasWeapons(rules)) return 'weapons';
    // Where every ship is one square, nothing lies beside a hit.
    return phase === 'battle' && rules.fleet.every(({ length }) => length === 1)
      ? 'gunboats'
      : phase;
  });
  protected readonly text = computed(() => {
    const topic = this.topic();
    if (topic === 'lobby' || this.settings.current().seenHints.includes(topic)) return '';
    return topic === 'grid' ? this.grid() : this.t(`hint.${topic}`);
  });

  constructor() {
    effect((onCleanup) => {
      const topic = this.topic();
      onCleanup(() => untracked(() => this.dismiss(topic)));
    });
  }

  protected dismiss(topic: string): void {
    this.settings.change({
      seenHints: [...new Set([...this.settings.current().seenHints, topic])],
    });
  }
}
