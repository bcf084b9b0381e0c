import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { day, fetched } from '@battleship/ui';
import { podiumPlacesText } from '@battleship/words';
import { Account } from '../account/account';
import { RankMedal } from '../tournaments/displays/rank-medal';

const SHOWN_AT_FIRST = 5;

/** The tournaments in which a player came first, second or third, or nothing if there are none. */
@Component({
  selector: 'bs-podium-places',
  imports: [RankMedal, RouterLink],
  template: `
    @let known = podiums.value();
    @if (known && known.total > 0) {
      <section class="panel" data-testid="podiums">
        <h2>{{ t('podiums') }}</h2>
        <ul class="rows">
          @for (place of shown(); track place.tournamentId) {
            <li>
              <a [routerLink]="['/tournaments', place.tournamentId]">
                <bs-rank-medal aria-hidden="true" [rank]="place.rank" />
                <span class="what">
                  <bdi>{{ place.name }}</bdi>
                  <small class="quiet">{{
                    t('place', {
                      rank: place.rank,
                      players: place.playerCount,
                      day: day(place.finishedAt),
                    })
                  }}</small>
                </span>
              </a>
            </li>
          }
        </ul>
        @if (shown().length < known.podiums.length) {
          <button type="button" class="button" (click)="showsAll.set(true)">
            {{ t('showAll', { count: known.podiums.length - shown().length }) }}
          </button>
        } @else if (known.total > known.podiums.length) {
          <p class="quiet">{{ t('earlier', { count: known.total - known.podiums.length }) }}</p>
        }
      </section>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    bs-rank-medal {
      font-size: 1.25rem;
    }
    bdi {
      font-weight: 600;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PodiumPlaces {
  readonly playerId = input.required<string>();

  private readonly http = inject(Account).http;
  protected readonly t = podiumPlacesText;
  protected readonly day = day;
  protected readonly podiums = fetched(this.playerId, (id) =>
    this.http.call('GET players/:id/podiums', { params: { id } }),
  );
  protected readonly showsAll = linkedSignal({ source: this.playerId, computation: () => false });
  protected readonly shown = computed(() =>
    (this.podiums.value()?.podiums ?? []).slice(0, this.showsAll() ? undefined : SHOWN_AT_FIRST),
  );
}
