import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { TournamentOverview } from '@battleship/contracts';
import { moment } from '@battleship/ui';
import { displayText } from '@battleship/words';
import { digitsOf } from '../../clock-digits';
import { ticking } from '../../quick/ticking';

const URGENT_SECONDS = { start: 10, round: 5, end: 60 };
const DAY_SECONDS = 24 * 60 * 60;

export interface Countdown {
  readonly to: 'start' | 'end' | 'round';
  readonly at: number;
}

/** What a tournament is counting down to, if anything. */
export function countdownOf(overview: TournamentOverview): Countdown | null {
  const { phase, startsAt, endsAt, nextRoundAt, isHeld, now } = overview;
  // A start time that has passed is waiting for players, and the lobby says so.
  if (phase === 'lobby')
    return startsAt !== null && startsAt > now ? { to: 'start', at: startsAt } : null;
  if (phase !== 'running') return null;
  if (endsAt !== null) return { to: 'end', at: endsAt };
  return nextRoundAt === null || isHeld ? null : { to: 'round', at: nextRoundAt };
}

/** The time until the start, the next round or an arena's end, or nothing if there is no such time. */
@Component({
  selector: 'bs-tournament-time',
  template: `
    @if (reading(); as shown) {
      <p role="timer" data-testid="countdown">
        <span class="quiet">{{ shown.label }}</span>
        <strong class="figures" [class.problem]="shown.isUrgent">{{ shown.time }}</strong>
      </p>
    }
  `,
  styles: `
    p {
      vertical-align: top;
      display: inline-flex;
      flex-direction: var(--time-direction, row);
      align-items: var(--time-align, baseline);
      column-gap: 0.5em;
      white-space: nowrap;
    }
    strong {
      font-size: var(--time-size, 1.5em);
      line-height: 1.1;
    }
  `,
  host: { '[style.display]': 'reading() ? null : "none"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentTime {
  readonly of = input.required<TournamentOverview>();
  /** The server's clock. */
  readonly now = input.required<() => number>();

  private readonly tick = ticking(() => performance.now());
  protected readonly reading = computed(() => {
    const countdown = countdownOf(this.of());
    if (!countdown) return null;
    this.tick();
    const seconds = Math.max(0, Math.ceil((countdown.at - this.now()()) / 1000));
    if (seconds > DAY_SECONDS)
      return { label: displayText('startsOn'), time: moment(countdown.at), isUrgent: false };
    return {
      label: displayText(`until.${countdown.to}`),
      time: digitsOf(seconds),
      isUrgent: seconds <= URGENT_SECONDS[countdown.to],
    };
  });
}
