import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  viewChild,
} from '@angular/core';
import type { ShownMatch, TournamentOverview } from '@battleship/contracts';
import { accept, type Result } from '@battleship/engine';
import { Account } from '../../account/account';
import { MatchCards } from '../../boards/match-cards';
import { CardPlaces } from '../../quick/card-places';
import { restFor } from '../follow-overview';
import { polled } from '../polled';

/** A tournament's next match matters more than its last. */
const RESULT_STAYS_MS = 6000;

/** A tournament's leading matches as live cards, or nothing at all while none is being played. */
@Component({
  selector: 'bs-tournament-matches',
  imports: [MatchCards],
  template: `
    @if (cards().length > 0) {
      @if (heading()) {
        <h2>{{ heading() }}</h2>
      }
      <bs-match-cards data-testid="live-matches" [of]="cards()" [isStale]="!!shown.problem()" />
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 10px;
    }
    h2 {
      font-size: 1.25rem;
    }
  `,
  host: {
    '[style.display]': 'cards().length > 0 ? null : "none"',
    '[attr.data-cards]': 'cards().length',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentMatches {
  readonly of = input.required<TournamentOverview>();
  /** At most 12. */
  readonly limit = input(6);
  readonly heading = input('');
  readonly isBigScreen = input(false);

  private readonly http = inject(Account).http;
  private readonly list = viewChild(MatchCards);
  /** Cards keep their places through a round, and through the whole of an arena. */
  private readonly spell = computed(() => {
    const { id, format, round, live } = this.of();
    return live.length === 0 ? undefined : [id, format === 'arena' ? 0 : round].join();
  });
  private readonly places = computed(() =>
    this.spell() ? new CardPlaces(RESULT_STAYS_MS) : undefined,
  );
  protected readonly shown = polled(
    this.places,
    (places) => this.refresh(places),
    () => (document.hidden ? null : restFor(this.of(), this.isBigScreen())),
  );
  protected readonly cards = computed(() => this.shown.value() ?? []);

  private async refresh(places: CardPlaces): Promise<Result<readonly ShownMatch[]>> {
    const limit = this.limit();
    const leading = this.of()
      .live.flatMap(({ matchId }) => matchId ?? [])
      .slice(0, limit);
    const ids = [...new Set([...leading, ...places.unfinished])].join();
    const reply = await this.http.call('GET matches/positions', { query: ids ? { ids } : {} });
    if (!reply.ok) return reply;
    const isHeld = (place: number): boolean => this.list()?.isHeld(place) ?? false;
    return accept(places.update({ matches: reply.value.matches, kept: [] }, limit, isHeld));
  }
}
