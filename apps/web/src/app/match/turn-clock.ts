import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  signal,
} from '@angular/core';
import { matchText } from '@battleship/words';
import { MatchOnPage } from '../inbox/match-on-page';
import { TimeLeft } from '../slow/time-left';
import { MatchSession } from './match-session';

const URGENT_SECONDS = 10;

/** The time left for placement or the open turn, by the server's clock. */
@Component({
  selector: 'bs-turn-clock',
  imports: [TimeLeft],
  template: `
    @let left = seconds();
    @if (left !== null) {
      <span
        class="figures"
        role="timer"
        [attr.aria-label]="t('timeLeft')"
        data-testid="clock"
        [class.problem]="left <= urgent()"
        >{{ text() }}</span
      >
    } @else if (slow(); as slow) {
      <bs-time-left [deadline]="slow.deadline" [isOwn]="slow.isOwn" [clock]="session" />
    }
  `,
  styles:
    ':host { display: contents; } span { font-size: var(--clock-size, 1.35rem); font-weight: 700; line-height: 1; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TurnClock {
  /** It is in the first row of the page's top bar, over which toasts lie. */
  readonly inBar = input(false);

  protected readonly session = inject(MatchSession);
  /** A slow match's deadline does not tick, and stands whoever is there. */
  protected readonly slow = computed(() => {
    const { isSlow, deadline, turn, captains } = this.session.live().match;
    if (!isSlow || deadline === null) return null;
    const me = captains.find(({ seat }) => seat === this.session.viewer());
    return { deadline, isOwn: turn ? turn.seat === me?.seat : me?.isReady === false };
  });
  /** The clock stands still while nobody who could play is there. */
  private readonly deadline = computed(() => {
    const { deadline, afloat, isPaused, isSlow } = this.session.live().match;
    if (isSlow) return null;
    const people = afloat.filter(({ isPerson }) => isPerson);
    return !isPaused && people.some(({ seat }) => this.session.connected().includes(seat))
      ? deadline
      : null;
  });

  protected readonly t = matchText;
  /** A short turn is urgent only in its last third. */
  protected readonly urgent = computed(() => {
    const { phase, rules } = this.session.live().match;
    const turn = phase === 'battle' ? rules.clockSeconds : null;
    return turn === null ? URGENT_SECONDS : Math.min(URGENT_SECONDS, Math.ceil(turn / 3));
  });
  protected readonly seconds = signal<number | null>(null);
  protected readonly text = computed(() => {
    const seconds = this.seconds() ?? 0;
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  });

  constructor() {
    const { clockInBar } = inject(MatchOnPage);
    effect((onCleanup) => {
      const left = this.seconds();
      if (!this.inBar() || left === null) return;
      clockInBar.set({ text: this.text(), isUrgent: left <= this.urgent() });
      onCleanup(() => clockInBar.set(null));
    });
    effect((onCleanup) => {
      const deadline = this.deadline();
      if (deadline === null) {
        this.seconds.set(null);
        return;
      }
      const tick = (): void =>
        this.seconds.set(Math.max(0, Math.round((deadline - this.session.now()) / 1000)));
      tick();
      const timer = setInterval(tick, 200);
      onCleanup(() => clearInterval(timer));
    });
  }
}
