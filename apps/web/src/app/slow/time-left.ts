import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { timeLeftInWords } from '@battleship/match-client';
import { moment } from '@battleship/ui/words';
import { deadlineText } from '@battleship/words/slow';
import { fromEvent, interval, merge } from 'rxjs';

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
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TimeLeft {
  readonly deadline = input.required<number>();
  /** The reader is the one who must move, and so is warned when it is near. */
  readonly isOwn = input(false);
  readonly brief = input(false);
  /** The server's clock, where it is known. */
  readonly clock = input<{ now(): number }>(Date);

  private readonly redraw = toSignal(
    merge(interval(REDRAW_MS), fromEvent(document, 'visibilitychange')),
  );
  protected readonly urgentMs = URGENT_MS;
  protected readonly moment = moment;
  protected readonly inWords = timeLeftInWords;
  protected readonly stamp = computed(() => new Date(this.deadline()).toISOString());
  protected readonly until = computed(() =>
    deadlineText('until', { when: moment(this.deadline()) }),
  );
  protected readonly left = computed(() => {
    this.redraw();
    return this.deadline() - this.clock().now();
  });
}
