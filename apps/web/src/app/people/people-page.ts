import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  untracked,
  type WritableSignal,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { Router, RouterLink } from '@angular/router';
import type { History, Player } from '@battleship/contracts';
import { fetched, Icon } from '@battleship/ui';
import { Search } from '@battleship/ui/icons';
import { peopleText } from '@battleship/words';
import { debounceTime } from 'rxjs';
import { Account } from '../account/account';
import { CalmSea } from '../boards/calm-sea';
import { PageFrame } from '../controls/page-frame';
import { BlockedList } from './blocked-list';
import { FollowedList } from './followed-list';
import { OwnCircle } from './own-circle';
import { PeopleHeading } from './people-heading';
import { PlayerList } from './player-list';
import { SearchResults } from './search-results';

const TYPING_PAUSE_MS = 150;
const MOST_RIVALS = 6;

/** The accounts in some matches, each once, the latest first. */
function accountsIn({ matches }: History): Player[] {
  const players = matches.flatMap(({ captains }) => captains.flatMap(({ player }) => player ?? []));
  const accounts = players.filter(({ guest, former }) => !guest && !former);
  return accounts.filter(({ id }, at) => accounts.findIndex((one) => one.id === id) === at);
}

@Component({
  selector: 'bs-people-page',
  imports: [
    BlockedList,
    CalmSea,
    FollowedList,
    Icon,
    PageFrame,
    PeopleHeading,
    PlayerList,
    RouterLink,
    SearchResults,
  ],
  providers: [OwnCircle],
  templateUrl: './people-page.html',
  styleUrl: './people-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PeoplePage {
  /** From the query. */
  readonly q = input<string>();

  private readonly account = inject(Account);
  protected readonly circle = inject(OwnCircle);
  protected readonly t = peopleText;
  protected readonly icon = Search;
  /** The address trails the field, so it changes the field only by saying something that was not typed. */
  protected readonly typed: WritableSignal<string> = linkedSignal<string, string>({
    source: () => this.q() ?? '',
    computation: (q, before) => (before && q === untracked(this.settled) ? before.value : q),
  });
  private readonly settled = toSignal(toObservable(this.typed).pipe(debounceTime(TYPING_PAUSE_MS)));
  protected readonly sought = computed(
    () => this.typed().trim() && (this.settled() ?? this.typed()).trim(),
  );
  private readonly history = fetched(
    () => this.account.player()?.id,
    (id) => this.account.http.call('GET players/:id/matches', { params: { id }, query: {} }),
  );
  /** Those who are in neither of the other lists. */
  protected readonly rivals = computed(() => {
    const history = this.history.value();
    const { followed, blocked } = this.circle;
    const known = [this.account.player(), ...(followed() ?? []), ...(blocked() ?? [])];
    return (history ? accountsIn(history) : [])
      .filter(({ id }) => !known.some((player) => player?.id === id))
      .slice(0, MOST_RIVALS);
  });
  /** The lists come together, so that none pushes down another that is shown already. */
  protected readonly isLoaded = computed(
    () =>
      this.account.player() === null ||
      (!!this.circle.followed() &&
        !!this.circle.blocked() &&
        !!(this.history.value() ?? this.history.problem())),
  );

  constructor() {
    this.account.identify();
    // So that Back from a profile comes to the same results. A search must not call back one who is leaving.
    const router = inject(Router);
    effect(() => {
      const q = this.settled();
      if (q === undefined || untracked(() => router.currentNavigation() || q === (this.q() ?? '')))
        return;
      void router.navigate([], { queryParams: { q: q || undefined }, replaceUrl: true });
    });
  }
}
