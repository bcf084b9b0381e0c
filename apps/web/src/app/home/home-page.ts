import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  linkedSignal,
  signal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { MyMatches } from '@battleship/contracts';
import {
  ChevronRight,
  Face,
  fetched,
  FocusOnArrival,
  givenSiteName,
  Icon,
  Play,
  presetName,
  siteName,
  SlidersHorizontal,
} from '@battleship/ui/first-screen';
import { homeText } from '@battleship/words';
import { Account } from '../account/account';
import { HuntCard } from '../daily/hunt-card';
import { DeviceDigest } from '../device/device-digest';
import { hasWords } from '../language/shown';
import { NewcomerOffer } from '../learn/lessons/newcomer-offer';
import { WhoIsAbout } from '../lobby/who-is-about';
import { Reachability } from '../network/reachability';
import { hasUnfinished } from '../play/last-opened';
import { MatchStarter } from '../play/match-starter';
import { NextGame } from '../play/next-game';
import { LiveMatches } from '../quick/live-matches';
import { SiteBar } from '../site/site-bar';
import { PuzzleCard } from '../solitaire/cards/puzzle-card';
import { TournamentDigest } from '../tournaments/list/tournament-digest';
import { BanNotice } from './ban-notice';
import { HomeScene } from './home-scene';
import { InboxDigest } from './inbox-digest';
import { OpenMatches } from './open-matches';
import { RowBudget } from './row-budget';

/** What waits for the player, then Play, then what is going on. */
@Component({
  selector: 'bs-home-page',
  imports: [
    BanNotice,
    DeviceDigest,
    Face,
    FocusOnArrival,
    HomeScene,
    HuntCard,
    Icon,
    InboxDigest,
    LiveMatches,
    NewcomerOffer,
    OpenMatches,
    PuzzleCard,
    RouterLink,
    SiteBar,
    TournamentDigest,
    WhoIsAbout,
  ],
  providers: [MatchStarter],
  templateUrl: './home-page.html',
  styleUrl: './home-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HomePage {
  protected readonly t = homeText;
  protected readonly siteName = siteName;
  protected readonly givenSiteName = givenSiteName;
  protected readonly hasWords = hasWords;
  protected readonly account = inject(Account);
  protected readonly isOffline = inject(Reachability).isOffline;
  protected readonly starter = inject(MatchStarter);
  protected readonly next = inject(NextGame);
  protected readonly budget = inject(RowBudget);
  protected readonly icons = { ChevronRight, Play, SlidersHorizontal };

  protected readonly mine = fetched(
    () => this.account.player()?.id,
    () => this.account.http.myMatches(),
  );
  /** It holds still once Play is pressed, so that the new match does not flash up in it. */
  protected readonly listed = linkedSignal<boolean | MyMatches | undefined, MyMatches | undefined>({
    source: () => this.starter.isStarting() || this.mine.value(),
    computation: (latest, before) => (typeof latest === 'boolean' ? before?.value : latest),
  });
  /** Today's hunt has a card of its own. */
  protected readonly open = computed(() => this.listed()?.open.filter(({ hunt }) => !hunt) ?? []);
  protected readonly isLoading = computed(
    () =>
      this.account.player() !== null &&
      !this.isOffline() &&
      !this.starter.isStarting() &&
      !this.mine.value() &&
      !this.mine.problem(),
  );
  protected readonly awaitsDevice = signal(hasUnfinished.read() === true);
  protected readonly nextGame = computed(() => {
    const { preset, level, bestOf } = this.next.choice();
    const { size } = this.next.rules();
    const game = { preset: presetName(preset), size, level };
    return bestOf ? homeText('nextSeries', { ...game, bestOf }) : homeText('nextGame', game);
  });

  constructor() {
    this.account.identify();
    // A ban, or a sign-out from elsewhere, shows itself first as a refused request.
    effect(() => {
      if (this.mine.problem()) this.account.identify();
    });
  }
}
