import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  signal,
  viewChild,
  type OnInit,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { ShownMatch } from '@battleship/contracts';
import { problemIn } from '@battleship/ui';
import { quickText } from '@battleship/words';
import { defer, EMPTY, fromEvent, race, repeat, timer } from 'rxjs';
import { Account } from '../account/account';
import { MatchCards } from '../boards/match-cards';
import { CardPlaces } from './card-places';

const WHILE_PLAYING_MS = 2000;
const WHILE_QUIET_MS = 5000;

/**
 * The quick matches in progress, as cards, or nothing at all while there are none. It asks over HTTP
 * and watches no match, so that a page of cards needs no socket and is nobody's onlooker.
 */
@Component({
  selector: 'bs-live-matches',
  imports: [MatchCards],
  template: `
    @if (cards(); as matches) {
      @if (matches.length > 0) {
        @if (heading()) {
          <h2>{{ heading() }}</h2>
        }
        <bs-match-cards data-testid="live-matches" [of]="matches" [isStale]="!!problem()" />
        <p class="visually-hidden" role="status">
          {{ problem() ? t('connectionLostReconnecting') : '' }}
        </p>
      }
    }
  `,
  styles: `
    :host {
      position: relative;
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 10px;
    }
    h2 {
      font-size: 1.25rem;
    }
  `,
  host: { '[style.display]': 'hasCards() ? null : "none"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LiveMatches implements OnInit {
  /** At most 30. */
  readonly limit = input.required<number>();
  readonly heading = input('');

  /** `undefined` until the server has answered. */
  readonly cards = signal<readonly ShownMatch[] | undefined>(undefined);
  readonly hasCards = computed(() => Boolean(this.cards()?.length));
  /** Why the last request failed, or nothing. */
  readonly problem = signal('');

  private readonly http = inject(Account).http;
  private readonly lifetime = inject(DestroyRef);
  private readonly list = viewChild(MatchCards);
  private readonly places = new CardPlaces();
  protected readonly t = quickText;

  /** Each request waits for the answer to the last, so that a slow server is asked less often. */
  ngOnInit(): void {
    const pause = (): number =>
      this.places.unfinished.length > 0 ? WHILE_PLAYING_MS : WHILE_QUIET_MS;
    defer(() => (document.hidden ? EMPTY : this.refresh()))
      .pipe(
        repeat({ delay: () => race(timer(pause()), fromEvent(document, 'visibilitychange')) }),
        takeUntilDestroyed(this.lifetime),
      )
      .subscribe();
  }

  private async refresh(): Promise<void> {
    const [limit, keep] = [this.limit(), this.places.unfinished.join()];
    const reply = await this.http.liveMatches({ limit, ...(keep && { keep }) });
    this.problem.set(problemIn(reply));
    if (!reply.ok) return;
    const isHeld = (place: number): boolean => this.list()?.isHeld(place) ?? false;
    this.cards.set(this.places.update(reply.value, limit, isHeld));
  }
}
