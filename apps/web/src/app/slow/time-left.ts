import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  signal,
} from '@angular/core';
import { timeLeftInWords } from '@battleship/match-client';
// Home loads this by itself. A narrower import would cut the first screen into more files.
import { moment } from '@battleship/ui';
import { deadlineText } from '@battleship/words';

const REDRAW_MS = 20_000;
const URGENT_MS = 6 * 60 * 60 * 1000;

/** A slow match's deadline, as "2 days left" and, unless it is `brief`, the date and time. */
@Component({
  selector: 'bs-time-left',
  template: `
    <time data-testid="deadline" [attr.datetime]="stamp()" [title]="until()">
      <span [class.problem]="isOwn() && left() < urgentMs">{{ inWords(left()) }}</span>
      @if (!brief()) {
        &ngsp;<small class="quiet">{{ moment(deadline()) }}</small>
      }
    </time>
  `,
  styles: `
    time:has(small) {
      display: grid;
      font-size: 0.9rem;
      font-weight: 650;
      line-height: 1.2;
      text-align: right;
      white-space: nowrap;
    }
    small {
      font-size: 0.72rem;
      font-weight: 400;
    }
  `,
  host: { '(document:visibilitychange)': 'redraw()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TimeLeft {
  readonly deadline = input.required<number>();
  /** The reader is the one who must move, and so is warned when it is near. */
  readonly isOwn = input(false);
  readonly brief = input(false);
  /** The server's clock, where it is known. */
  readonly clock = input<{ now(): number }>(Date);

  private readonly redraws = signal(0);
  protected readonly urgentMs = URGENT_MS;
  protected readonly moment = moment;
  protected readonly inWords = timeLeftInWords;
  protected readonly stamp = computed(() => new Date(this.deadline()).toISOString());
  protected readonly until = computed(() =>
    deadlineText('until', { when: moment(this.deadline()) }),
  );
  protected readonly left = computed(() => {
    this.redraws();
    return this.deadline() - this.clock().now();
  });

  constructor() {
    const timer = setInterval(() => this.redraw(), REDRAW_MS);
    inject(DestroyRef).onDestroy(() => clearInterval(timer));
  }

  protected redraw(): void {
    this.redraws.update((count) => count + 1);
  }
}
