import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  untracked,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { NamedPairing, TournamentOverview } from '@battleship/contracts';
import { fetched, RichText } from '@battleship/ui';
import { playerName, tournamentPageText as t } from '@battleship/words';
import { Account } from '../../account/account';
import { Segmented, type Options } from '../../controls/segmented';
import { Pager } from '../pager';
import { stageName } from '../stage';

function resultOf({ result, winnerId, players }: NamedPairing): string {
  if (result !== 'played' && result !== 'forfeit' && result !== 'decided')
    return t(`result.${result}`);
  const winner = players.find(({ playerId }) => playerId === winnerId);
  return winner ? t(`won.${result}`, { name: playerName(winner.name) }) : t(`nobody.${result}`);
}

/** Every pairing, or the player's own, with the way to its match or its replay. */
@Component({
  selector: 'bs-past-matches',
  imports: [Pager, RichText, RouterLink, Segmented],
  template: `
    <h2>{{ t('matches') }}</h2>
    @if (playerId()) {
      <bs-segmented [label]="t('show')" [options]="filters()" [(value)]="isOwnOnly" />
    }
    <ul class="rows" data-testid="pairings">
      @for (pairing of pairings.value()?.rows; track pairing.id) {
        @let first = playerName(pairing.players[0]?.name ?? '');
        @let second = playerName(pairing.players[1]?.name ?? '');
        <li>
          <span class="what" [id]="'pairing-' + pairing.id">
            @if (second) {
              <span [bsRich]="t.rich('against', { first, second })"></span>
            } @else {
              <bdi>{{ first }}</bdi>
            }
            <small class="quiet">{{ detailOf(pairing) }}</small>
          </span>
          @if (pairing.matchId; as matchId) {
            @let link = linkOf(pairing);
            <a
              class="button"
              [routerLink]="[link === 'replay' ? '/replay' : '/match', matchId]"
              [attr.aria-describedby]="'pairing-' + pairing.id"
              >{{ t(link) }}</a
            >
          }
        </li>
      }
    </ul>
    @if (!pairings.value()?.total) {
      <p class="quiet" role="status">
        {{ pairings.problem() || t(pairings.value() ? 'noMatches' : 'loadingMatches') }}
      </p>
    }
    <bs-pager [label]="t('matches')" [pages]="pairings.value()?.pages ?? 1" [(page)]="page" />
  `,
  styles: `
    h2 {
      font-size: 1.25rem;
    }
    .rows li > a.button {
      flex: none;
      min-width: 5.2rem;
    }
    .rows .what {
      overflow-wrap: anywhere;
    }
  `,
  host: { class: 'panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PastMatches {
  readonly of = input.required<TournamentOverview>();

  private readonly http = inject(Account).http;
  protected readonly t = t;
  protected readonly playerName = playerName;
  protected readonly playerId = computed(() => this.of().me?.playerId);
  protected readonly isOwnOnly = linkedSignal(() => this.playerId() !== undefined);
  protected readonly page = linkedSignal({ source: this.isOwnOnly, computation: () => 1 });
  protected readonly filters = computed((): Options<boolean> => [
    [true, t('show.own')],
    [false, t('show.all')],
  ]);
  // One page stays until the next has come, so that the list does not collapse under its reader.
  protected readonly pairings = fetched(
    () => this.of().id,
    (id) =>
      this.http.call('GET tournaments/:id/pairings', {
        params: { id },
        query: { page: this.page(), ...(this.isOwnOnly() && { playerId: this.playerId() }) },
      }),
  );

  constructor() {
    // A large tournament changes at every look, and little of that concerns one player.
    const wanted = computed(() => {
      const { version, liveCount, round, phase, me } = this.of();
      const own = [round, phase, me?.matchId, me?.wins, me?.losses];
      return [this.page(), ...(this.isOwnOnly() ? own : [version, liveCount])].join();
    });
    effect(() => {
      wanted();
      untracked(() => this.pairings.reload());
    });
  }

  protected detailOf(pairing: NamedPairing): string {
    const result = resultOf(pairing);
    return this.of().format === 'arena' ? result : `${stageName(this.of(), pairing)} · ${result}`;
  }

  /** An arena's match that did not score may still be in play, and its page leads on to the replay. */
  protected linkOf({ result }: NamedPairing): 'watch' | 'open' | 'replay' {
    if (result === 'playing') return 'watch';
    return result === 'unscored' && this.of().format === 'arena' ? 'open' : 'replay';
  }
}
