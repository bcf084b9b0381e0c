import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { Face, FocusOnArrival, Icon, nameOf } from '@battleship/ui';
import { Eye } from '@battleship/ui/icons';
import { passText } from '@battleship/words';
import { isSettling } from '../inbox/settling';
import type { NextUp } from './next-up';

/** Longer than a double tap, and shorter than it takes to hand a device over. */
const LOCKED_MS = 900;

/** Stands in for both fleets until the next captain says that they have the device. */
@Component({
  selector: 'bs-hand-over',
  imports: [Face, FocusOnArrival, Icon],
  template: `
    <bs-face [of]="next().captain" />
    <div class="words">
      <p class="news" id="hand-over-news">{{ next().news }}</p>
      <!-- The focus comes here, so that one Enter too many presses nothing. -->
      <h2 tabindex="-1" bsFocusOnArrival aria-describedby="hand-over-news hand-over-task">
        {{ t('passTo', { name: name() }) }}
      </h2>
      <p class="quiet" id="hand-over-task">{{ next().task }}</p>
      <button
        type="button"
        class="button primary"
        data-testid="take-over"
        [attr.aria-disabled]="isLocked()"
        (click)="take($event)"
      >
        <bs-icon [of]="eye" /><span>{{ t('show', { name: name() }) }}</span>
      </button>
    </div>
  `,
  styleUrl: './hand-over.css',
  host: { 'data-testid': 'hand-over', '[class.settling]': 'isLocked()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HandOver {
  readonly next = input.required<NextUp>();
  readonly taken = output();

  protected readonly t = passText;
  protected readonly eye = Eye;
  protected readonly name = computed(() => nameOf(this.next().captain));
  protected readonly isLocked = isSettling(this.name, LOCKED_MS);

  /** `detail` counts the taps of a run, which a small child can keep up for longer than the lock. */
  protected take({ detail }: MouseEvent): void {
    if (!this.isLocked() && detail <= 1) this.taken.emit();
  }
}
