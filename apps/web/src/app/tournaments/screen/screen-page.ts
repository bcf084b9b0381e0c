import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import type { TournamentOverview } from '@battleship/contracts';
import { FormTask, Icon, RichText, TaskStatus } from '@battleship/ui';
import { WifiOff } from '@battleship/ui/icons';
import { bigScreenText, playerName } from '@battleship/words';
import { interval } from 'rxjs';
import { Account } from '../../account/account';
import { keepAwake } from '../../party/keep-awake';
import { Settings } from '../../settings/settings';
import { showInTab } from '../../show-in-tab';
import { isBracketReached, TournamentBracket } from '../displays/bracket';
import { invitationOf } from '../displays/invitation-of';
import { TournamentPodium } from '../displays/podium';
import { StandingsTable } from '../displays/standings-table';
import { followOverview, restAfter } from '../follow-overview';
import { obstacleInWords } from '../obstacle';
import { LEADERS, leafCount, nextLeaf, pageOf, leafOf, type Leaf } from './leaves';
import { ScreenAside } from './screen-aside';
import { ScreenHeader } from './screen-header';
import { ScreenLobby } from './screen-lobby';

const TURN_MS = 8000;

/** A tournament for a whole room to follow. It needs nobody at it once the host has started. */
@Component({
  selector: 'bs-tournament-screen',
  imports: [
    Icon,
    RichText,
    RouterLink,
    ScreenAside,
    ScreenHeader,
    ScreenLobby,
    StandingsTable,
    TaskStatus,
    TournamentBracket,
    TournamentPodium,
  ],
  templateUrl: './screen-page.html',
  styleUrls: ['../../controls/full-page.css', './screen-page.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentScreenPage {
  readonly id = input.required<string>();

  private readonly http = inject(Account).http;
  private readonly settings = inject(Settings).current;
  protected readonly t = bigScreenText;
  protected readonly obstacleInWords = obstacleInWords;
  protected readonly playerName = playerName;
  protected readonly offline = WifiOff;
  protected readonly task = new FormTask();

  /** Counted up whenever it is time to show more of a field that does not fit. */
  protected readonly turns = signal(0);
  private readonly leafing = signal(LEADERS);
  private readonly page = signal(1);
  protected readonly overview = followOverview(this.id, this.page, (latest) =>
    restAfter(latest, true),
  );

  protected readonly invitation = computed(() => {
    const known = this.overview.value();
    return known?.canJoin && !this.settings().hideRoomCode ? invitationOf(known) : null;
  });
  protected readonly hasBracket = computed(() => {
    const known = this.overview.value();
    return known?.phase === 'running' && isBracketReached(known);
  });
  /** A leaf stays until the page that has the next one has come. */
  protected readonly leaf = linkedSignal<
    { known: TournamentOverview | undefined; leaf: number },
    Leaf
  >({
    source: () => ({ known: this.overview.value(), leaf: this.leafing().leaf }),
    computation: ({ known, leaf }, before) =>
      known?.page === pageOf(leaf) ? leafOf(leaf, known) : (before?.value ?? { from: 0, rows: [] }),
  });
  protected readonly places = computed(() => {
    const [known, { from, rows }] = [this.overview.value(), this.leaf()];
    if (!known || leafCount(known) < 2 || rows.length === 0) return '';
    const to = from + rows.length;
    return bigScreenText('places', {
      from: from + 1,
      to,
      players: Math.max(known.playerCount, to),
    });
  });

  constructor() {
    keepAwake();
    showInTab(() => this.overview.value()?.name ?? bigScreenText('title'));
    interval(TURN_MS)
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.turn());
    // The start and the finish both begin with the leaders.
    const phase = computed(() => this.overview.value()?.phase);
    effect(() => {
      phase();
      this.leafing.set(LEADERS);
      this.page.set(1);
    });
  }

  protected async start(): Promise<void> {
    const params = { id: this.id() };
    await this.task.run(() => this.http.call('POST tournaments/:id/start', { params }));
    this.overview.reload();
  }

  protected async goOn(): Promise<void> {
    const request = { params: { id: this.id() }, body: { held: false } };
    await this.task.run(() => this.http.call('POST tournaments/:id/hold', request));
    this.overview.reload();
  }

  private turn(): void {
    const known = this.overview.value();
    if (!known || document.hidden) return;
    this.turns.update((count) => count + 1);
    if (known.phase === 'lobby') this.page.update((page) => (page < known.pages ? page + 1 : 1));
    else if (!this.hasBracket()) {
      this.leafing.update((leafing) => nextLeaf(leafing, leafCount(known)));
      this.page.set(pageOf(this.leafing().leaf));
    }
  }
}
