import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  untracked,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { isCustom, type CaptainCommand } from '@battleship/engine';
import { exchanges } from '@battleship/match-client';
import { Face, Icon, nameOf, presetName, remark } from '@battleship/ui';
import {
  CalendarDays,
  CircleQuestionMark,
  Flag,
  House,
  RotateCcw,
  ScrollText,
  Settings as Cog,
  Trophy,
} from '@battleship/ui/icons';
import {
  currentLanguage,
  huntScreenText,
  inLanguage,
  matchText,
  tournamentMatchText,
} from '@battleship/words';
import { Account } from '../account/account';
import { BattleScreen } from '../battle/battle-screen';
import { embargoedDate } from '../daily/hunt/embargo';
import { huntOf } from '../daily/hunt/hunt';
import { HuntEmbargo } from '../daily/hunt/hunt-embargo';
import { huntCaption } from '../daily/hunt/hunt-headline';
import { HuntMenu } from '../daily/hunt/hunt-menu';
import { HuntScreen } from '../daily/hunt/hunt-screen';
import { Dialogs } from '../dialogs/dialogs';
import { LobbyScreen } from '../invite/lobby-screen';
import { NeedsServer } from '../network/needs-server';
import { Reachability } from '../network/reachability';
import { PartyWatch } from '../party/party-watch';
import { PlacementScreen } from '../placement/placement-screen';
import { ReportDialog } from '../players/report-dialog';
import { ResultScreen } from '../result/result-screen';
import { Settings } from '../settings/settings';
import { NextMatch } from '../slow/next-match';
import { restWhenHidden } from '../slow/rest-when-hidden';
import { SlowBattle } from '../slow/slow-battle';
import { SlowPlacement } from '../slow/slow-placement';
import { AfterMatch } from '../tournaments/match/after-match';
import { TournamentCaption } from '../tournaments/match/tournament-caption';
import { WatchScreen } from '../watch/watch-screen';
import { ConnectionBanner } from './connection-banner';
import { costOfLeaving } from './cost-of-leaving';
import { duelOf, type Duel } from './duel';
import { gridKept } from './grid-kept';
import { Hint } from './hint';
import { MatchActions, type MatchAction } from './match-actions';
import { MatchFeedback } from './match-feedback';
import { MatchSession } from './match-session';
import { OfflineOffer } from './offline-offer';
import { RivalStrip } from './rival-strip';
import { RulingNotice } from './ruling-notice';
import { TurnClock } from './turn-clock';

/** The ways to give a match up, which differ only in their words. */
type Exit = 'restart' | 'end' | 'resign' | 'leave' | 'callOff';

/** The frame round a match: its top bar, its connection, and the screen for its phase. */
@Component({
  selector: 'bs-match-page',
  imports: [
    AfterMatch,
    BattleScreen,
    ConnectionBanner,
    Face,
    Hint,
    HuntEmbargo,
    HuntMenu,
    HuntScreen,
    Icon,
    LobbyScreen,
    MatchActions,
    MatchFeedback,
    NeedsServer,
    NextMatch,
    OfflineOffer,
    PartyWatch,
    PlacementScreen,
    ResultScreen,
    RivalStrip,
    RouterLink,
    RulingNotice,
    SlowBattle,
    SlowPlacement,
    TournamentCaption,
    TurnClock,
    WatchScreen,
  ],
  providers: [MatchSession],
  templateUrl: './match-page.html',
  styleUrls: ['../controls/full-page.css', './match-page.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchPage {
  readonly id = input.required<string>();

  private readonly router = inject(Router);
  private readonly account = inject(Account);
  protected readonly isOffline = inject(Reachability).isOffline;
  protected readonly t = matchText;
  private readonly settings = inject(Settings).current;
  private readonly dialogs = inject(Dialogs);
  protected readonly session = inject(MatchSession);
  protected readonly source = this.session.source;
  protected readonly icons = { CalendarDays, Flag, House, Trophy };
  protected readonly tournamentText = tournamentMatchText;
  protected readonly tournament = computed(() => this.session.shown().match.tournament);
  protected readonly huntText = huntScreenText;
  protected readonly hunt = computed(() => huntOf(this.session.shown()));
  protected readonly huntCaption = huntCaption;
  protected readonly embargoedDate = embargoedDate;
  protected readonly problem = remark();

  protected readonly isLoaded = computed(
    () => this.session.shown().version > 0 && this.session.viewer() !== undefined,
  );
  protected readonly duel = computed(() =>
    duelOf(this.session.shown(), this.session.viewer() ?? 'onlooker'),
  );
  protected readonly isSignedOut = computed(
    () =>
      this.source.isServer &&
      this.session.failure()?.code !== 'banned' &&
      (this.account.player() === null || this.session.link() === 'closed'),
  );
  /** Whether the server would listen to a command from this page. */
  protected readonly canAct = computed(() => !this.session.failure() && !this.isSignedOut());
  protected readonly isHosting = computed(
    () =>
      this.session.shown().match.phase === 'lobby' &&
      this.session.shown().match.policy.drawing === 'boards' &&
      typeof this.session.viewer() === 'number',
  );
  protected readonly title = computed(() => {
    const { version, preset, rules, movesRatings } = this.session.shown().match;
    if (this.hunt() || embargoedDate(this.session.failure())) return huntScreenText('title');
    if (version === 0) return this.t('title');
    const name = presetName(isCustom(preset, rules) ? 'custom' : preset);
    const rival = this.duel()?.rival;
    if (rival?.ai)
      return this.t('title.againstAi', { preset: name, level: nameOf(this.session.named(rival)) });
    return movesRatings ? this.t('title.rated', { preset: name }) : name;
  });
  protected readonly score = computed(() => {
    const [duel, series] = [this.duel(), this.session.series()];
    // A tournament's match has no rematch, and a best of 3 there is not this series.
    if (this.tournament()) return '';
    if (!duel || !series || (series.played === 0 && !series.bestOf)) return '';
    const score = { own: series.winsOf(duel.me.seat), rival: series.winsOf(duel.rival.seat) };
    const { bestOf } = series;
    return bestOf ? this.t('score.bestOf', { ...score, bestOf }) : this.t('score', score);
  });

  protected readonly actions = computed<MatchAction[]>(() => {
    const duel = this.duel();
    if (!duel) return [];
    const { phase } = duel.match;
    const mayGiveUp = phase !== 'finished' && this.canAct();
    const exit = this.exitFrom(duel);
    return [
      phase !== 'placement' && {
        label: this.t('battleLog'),
        icon: ScrollText,
        run: () => this.battleLog(duel),
      },
      { label: this.t('settings'), icon: Cog, run: () => this.dialogs.settings() },
      { label: this.t('help'), icon: CircleQuestionMark, run: () => this.help() },
      mayGiveUp &&
        duel.rival.ai !== null && {
          label: this.labelOf('restart'),
          icon: RotateCcw,
          run: () => this.restart(),
        },
      mayGiveUp && { label: this.labelOf(exit), icon: Flag, run: () => this.endGame(exit) },
    ].filter((action) => action !== false);
  });

  constructor() {
    restWhenHidden();
    effect(() => {
      const id = this.id();
      untracked(() => this.session.open(id));
    });
    // An open question about leaving has said what that would cost. Other words for it are no change.
    const language = currentLanguage();
    const cost = computed(() => {
      const { match } = this.session.live();
      return `${match.phase} ${inLanguage(language, () => costOfLeaving(match, this.source))}`;
    });
    effect(() => {
      cost();
      untracked(() => this.dialogs.withdrawQuestion());
    });
    // A rematch that starts while this page is open is followed; an old result stays to be read.
    let wasAwaitingRematch = false;
    effect(() => {
      const { version, rematchId } = this.session.live().match;
      if (rematchId !== null && wasAwaitingRematch) this.goTo(rematchId);
      wasAwaitingRematch = version > 0 && rematchId === null;
    });
  }

  /** A socket is whoever its cookie said when it connected, so the page starts afresh. */
  protected async signIn(): Promise<void> {
    if (!(await this.account.refresh()).ok) await this.dialogs.account('sign-in');
    if (this.account.player()) location.reload();
  }

  private help(): void {
    const { rules, lettering } = this.session.live().match;
    void this.dialogs.help(rules, { lettering });
  }

  private battleLog({ me }: Duel): void {
    const log = this.session.shown();
    void this.dialogs.battleLog(() => exchanges(log, me.seat));
  }

  protected async playAgain(): Promise<void> {
    const { rematchId } = this.session.live().match;
    if (rematchId === null) await this.send({ type: 'rematch' });
    else await this.playOnFrom(rematchId);
  }

  private async restart(): Promise<void> {
    if (await this.giveUp('restart')) await this.playAgain();
  }

  private exitFrom({ match, rival }: Duel): Exit {
    if (rival.ai) return 'end';
    if (match.phase === 'battle') return 'resign';
    // Leaving a slow match's page ends nothing, so this must not be called that.
    return match.isSlow ? 'callOff' : 'leave';
  }

  private labelOf(exit: Exit): string {
    return this.t(`exit.${exit}`);
  }

  /** Whoever leaves before the battle has no result to see, unless it is a forfeit in a tournament. */
  protected async endGame(exit: Exit): Promise<void> {
    const wasFighting = this.session.live().match.phase === 'battle';
    if ((await this.giveUp(exit)) && !wasFighting && !this.tournament())
      await this.router.navigate(['/']);
  }

  protected report({ rival }: Duel): void {
    const { player } = this.session.named(rival);
    if (player) void this.dialogs.open(ReportDialog, { player, matchId: this.id() });
  }

  private async playOnFrom(rematchId: string): Promise<void> {
    const [id, isAgainstAi] = [this.id(), Boolean(this.duel()?.rival.ai)];
    const latest = await this.source.playOn({ id, rematchId, isAgainstAi });
    this.problem.set(latest.ok ? '' : latest.message);
    if (latest.ok && this.router.url.includes(id)) this.goTo(latest.value);
  }

  private async giveUp(exit: Exit): Promise<boolean> {
    const { match } = this.session.live();
    this.session.skipAhead();
    if (match.phase === 'finished') return true;

    const confirmed = await this.dialogs.confirm(() => ({
      title: this.t(`question.${exit}`),
      consequence: [
        costOfLeaving(match, this.source),
        exit === 'restart' && gridKept(match, this.settings()),
      ]
        .filter(Boolean)
        .join(' '),
      action: this.labelOf(exit),
    }));
    return confirmed === true && this.send({ type: 'resign' });
  }

  protected async send(command: CaptainCommand): Promise<boolean> {
    const reply = await this.session.send(command);
    this.problem.set(reply.ok ? '' : reply.message);
    return reply.ok;
  }

  private goTo(matchId: string): void {
    void this.router.navigateByUrl(this.source.pageOf(matchId), { replaceUrl: true });
  }
}
