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
import { exchanges } from '@battleship/match-client';
import { Face, Icon, nameOf, remark } from '@battleship/ui';
import {
  CircleQuestionMark,
  EyeOff,
  Flag,
  House,
  ScrollText,
  Settings as Cog,
} from '@battleship/ui/icons';
import { matchText, onlookerScreenText, passText } from '@battleship/words';
import { BattleScreen } from '../battle/battle-screen';
import { DeviceMatches } from '../device/device-matches';
import { Dialogs } from '../dialogs/dialogs';
import { isSettling } from '../inbox/settling';
import { ConnectionBanner } from '../match/connection-banner';
import { costOfLeaving } from '../match/cost-of-leaving';
import { duelOf, type Duel } from '../match/duel';
import { MatchActions, type MatchAction } from '../match/match-actions';
import { MatchFeedback } from '../match/match-feedback';
import { MatchSession } from '../match/match-session';
import { TurnClock } from '../match/turn-clock';
import { PlacementScreen } from '../placement/placement-screen';
import { HandOver } from './hand-over';
import { Holder } from './holder';
import { PassResult } from './pass-result';

/** A match between two people on this device: one captain's screens at a time, with a hand-over between. */
@Component({
  selector: 'bs-pass-page',
  imports: [
    BattleScreen,
    ConnectionBanner,
    Face,
    HandOver,
    Icon,
    MatchActions,
    MatchFeedback,
    PassResult,
    PlacementScreen,
    RouterLink,
    TurnClock,
  ],
  providers: [MatchSession],
  templateUrl: './pass-page.html',
  styleUrls: ['../controls/full-page.css', '../match/match-page.css', './pass-page.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PassPage {
  readonly id = input.required<string>();

  private readonly router = inject(Router);
  private readonly dialogs = inject(Dialogs);
  private readonly matches = inject(DeviceMatches);
  protected readonly session = inject(MatchSession);
  protected readonly holder = new Holder();
  protected readonly t = matchText;
  protected readonly house = House;
  protected readonly problem = remark();

  protected readonly isOver = computed(() => this.session.shown().match.phase === 'finished');
  /** The match from the side of whoever holds the device, while it goes on. */
  protected readonly duel = computed(() =>
    this.isOver() || this.session.failure()
      ? null
      : duelOf(this.session.shown(), this.holder.seat() ?? 'onlooker'),
  );
  protected readonly title = computed(() => {
    const duel = this.duel();
    return duel ? nameOf(this.session.named(duel.me)) : passText('title');
  });
  protected readonly isArriving = isSettling(this.title);
  protected readonly score = computed(() => {
    const [duel, series] = [this.duel(), this.session.series()];
    if (!duel || !series?.played) return '';
    return this.t('score', {
      own: series.winsOf(duel.me.seat),
      rival: series.winsOf(duel.rival.seat),
    });
  });

  protected readonly actions = computed<MatchAction[]>(() => {
    const duel = this.duel();
    const settings = { label: this.t('settings'), icon: Cog, run: () => this.dialogs.settings() };
    if (!duel) return [settings];
    const { rules, phase } = duel.match;
    const exit = phase === 'battle' ? 'resign' : 'leave';
    return [
      { label: passText('hide'), icon: EyeOff, run: () => this.holder.hide() },
      phase === 'battle' && {
        label: this.t('battleLog'),
        icon: ScrollText,
        run: () => this.showLog(),
      },
      settings,
      { label: this.t('help'), icon: CircleQuestionMark, run: () => this.dialogs.help(rules) },
      { label: this.t(`exit.${exit}`), icon: Flag, run: () => this.giveUp(exit) },
    ].filter((action) => action !== false);
  });

  constructor() {
    effect(() => {
      const id = this.id();
      untracked(() => this.holder.open(id));
    });
    effect(() => {
      if (this.isOver()) untracked(() => this.dialogs.withdrawQuestion());
    });
  }

  protected watersOf({ rival }: Duel): string {
    return onlookerScreenText('board', { name: nameOf(this.session.named(rival)) });
  }

  protected async playAgain(): Promise<void> {
    const from = this.id();
    const next = await this.matches.playOn(from);
    this.problem.set(next.ok ? '' : next.message);
    if (next.ok && this.router.url.includes(from))
      await this.router.navigateByUrl(this.session.source.pageOf(next.value), { replaceUrl: true });
  }

  /** An action that was chosen from the menu runs a moment later, by when the side may be hidden. */
  private showLog(): void {
    const [log, seat] = [this.session.shown(), this.holder.seat()];
    if (seat !== null) void this.dialogs.battleLog(() => exchanges(log, seat));
  }

  /** A hand-over closes the question, so it is never answered for the other captain. */
  private async giveUp(exit: 'resign' | 'leave'): Promise<void> {
    if (this.holder.seat() === null) return;
    const confirmed = await this.dialogs.confirm(() => ({
      title: this.t(`question.${exit}`),
      consequence: costOfLeaving(this.session.live().match, this.session.source),
      action: this.t(`exit.${exit}`),
    }));
    if (!confirmed) return;
    const reply = await this.session.send({ type: 'resign' });
    this.problem.set(reply.ok ? '' : reply.message);
    if (reply.ok && exit === 'leave') await this.router.navigate(['/']);
  }
}
