import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { underBase } from '@battleship/client/base';
import { hasWeapons, isAct, isOverAt, QUARRY_SEAT, statesOf } from '@battleship/engine';
import { Icon, nameOf, PositionView, SideBadge } from '@battleship/ui';
import { ChevronLeft, ChevronRight, ChevronsRight } from '@battleship/ui/icons';
import { matchesText } from '@battleship/words/admin/matches';
import { adminTournamentsText } from '@battleship/words/admin/tournaments';
import { switchMap } from 'rxjs';
import { ActionBar } from '../actions/action-bar';
import { Staff } from '../entry/staff';
import { ListQuery } from '../lists/list-query';
import { when } from '../lists/times';
import { PlayerLink } from '../players/player-link';
import { EventList } from './event-list';
import { followMatch } from './follow-match';
import { matchName, stageName } from './match-name';
import { matchOffers } from './match-offers';

@Component({
  selector: 'bs-inspector-page',
  imports: [ActionBar, EventList, Icon, PlayerLink, PositionView, RouterLink, SideBadge],
  providers: [ListQuery],
  templateUrl: './inspector-page.html',
  styleUrl: './inspector-page.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class InspectorPage {
  readonly id = input.required<string>();

  protected readonly t = matchesText;
  protected readonly underBase = underBase;
  protected readonly tournamentsText = adminTournamentsText;
  protected readonly staff = inject(Staff);
  protected readonly query = inject(ListQuery);
  protected readonly icons = { ChevronLeft, ChevronRight, ChevronsRight };
  protected readonly when = when;
  protected readonly isOverAt = isOverAt;
  protected readonly matchName = matchName;
  protected readonly stageName = stageName;

  /** Until staff ask, they are shown what anybody may see, so no look is audited by accident. */
  protected readonly vantage = computed(() => this.query.current()['as'] ?? 'onlooker');
  private readonly request = computed(() => [this.id(), this.vantage()] as const);
  protected readonly followed = toSignal(
    toObservable(this.request).pipe(switchMap(([id, as]) => followMatch(this.staff.api, id, as))),
  );
  protected readonly inspection = computed(() => this.followed()?.inspection);
  private readonly events = computed(
    () => this.inspection()?.entries.map(({ event }) => event) ?? [],
  );
  protected readonly states = computed(() => statesOf(this.events()));
  protected readonly isArmed = computed(() => {
    const now = this.states().at(-1);
    return now !== undefined && hasWeapons(now.rules);
  });
  protected readonly names = computed(() => {
    const { captains = [], hunt } = this.inspection()?.match ?? {};
    const names = Object.fromEntries(captains.map((captain) => [captain.seat, nameOf(captain)]));
    if (hunt) names[QUARRY_SEAT] = matchesText('hunt.fleet');
    return names;
  });
  protected readonly faces = computed(() =>
    Object.fromEntries(
      (this.inspection()?.match.captains ?? []).map((captain) => [captain.seat, captain]),
    ),
  );

  /** `null` follows the match as it goes on. */
  protected readonly pinned = linkedSignal<string, number | null>({
    source: this.id,
    computation: () => null,
  });
  protected readonly version = computed(() =>
    Math.min(this.pinned() ?? Infinity, this.states().length),
  );
  protected readonly shown = computed(() => this.states()[this.version() - 1]);
  protected readonly entry = computed(() => this.inspection()?.entries[this.version() - 1]);
  protected readonly raw = computed(() => JSON.stringify(this.entry()));
  protected readonly latest = computed(
    () => this.events().slice(0, this.version()).findLast(isAct)?.target ?? null,
  );
  protected readonly mayNot = computed(() => this.inspection()?.mayNot ?? []);
  protected readonly offers = computed(() =>
    this.staff.isAdmin()
      ? matchOffers(this.staff.api, {
          id: this.id(),
          mayNot: this.mayNot(),
          events: this.events(),
          states: this.states(),
          names: this.names(),
          faces: this.faces(),
          version: this.version(),
        })
      : [],
  );

  protected goTo(version: number): void {
    this.pinned.set(version >= this.states().length ? null : Math.max(1, version));
  }
}
