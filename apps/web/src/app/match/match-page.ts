import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { isCustom, type CaptainCommand } from '@battleship/engine';
import { Icon } from '@battleship/ui';
import {
  CircleQuestionMark,
  Flag,
  House,
  RotateCcw,
  ScrollText,
  Settings as Cog,
  WifiOff,
} from 'lucide';
import { BattleScreen } from '../battle/battle-screen';
import { exchanges } from '../battle/exchanges';
import { Dialogs } from '../dialogs/dialogs';
import { PlacementScreen } from '../placement/placement-screen';
import { ResultScreen } from '../result/result-screen';
import { PRESET_TERMS, rivalName } from '../vocabulary';
import { duelOf, type Duel } from './duel';
import { Hint } from './hint';
import { MatchFeedback } from './match-feedback';
import { MatchSession } from './match-session';

/** The frame round a match: its top bar, its connection, and the screen for its phase. */
@Component({
  selector: 'bs-match-page',
  imports: [BattleScreen, Hint, Icon, MatchFeedback, PlacementScreen, ResultScreen, RouterLink],
  providers: [MatchSession],
  templateUrl: './match-page.html',
  styleUrl: './match-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchPage {
  readonly id = input.required<string>();

  private readonly router = inject(Router);
  protected readonly dialogs = inject(Dialogs);
  protected readonly session = inject(MatchSession);
  protected readonly icons = {
    CircleQuestionMark,
    Cog,
    Flag,
    House,
    RotateCcw,
    ScrollText,
    WifiOff,
  };
  protected readonly problem = signal('');

  protected readonly isLoaded = computed(
    () => this.session.shown().version > 0 && this.session.viewer() !== undefined,
  );
  protected readonly duel = computed(() =>
    duelOf(this.session.shown(), this.session.viewer() ?? 'onlooker'),
  );
  protected readonly title = computed(() => {
    const duel = this.duel();
    if (!duel) return 'Battleship';
    const { preset, rules } = duel.match;
    return `${PRESET_TERMS[isCustom(preset, rules) ? 'custom' : preset].name} · ${rivalName(duel.rival)}`;
  });
  protected readonly score = computed(() => {
    const [duel, series] = [this.duel(), this.session.series()];
    if (!duel || !series || (series.played === 0 && !series.bestOf)) return '';
    const score = `${series.winsOf(duel.me.seat)}–${series.winsOf(duel.rival.seat)}`;
    return series.bestOf ? `${score}, best of ${series.bestOf}` : `Score ${score}`;
  });

  constructor() {
    effect(() => {
      const id = this.id();
      untracked(() => this.session.open(id));
    });
    const phase = computed(() => this.session.live().match.phase);
    effect(() => {
      phase();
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

  protected help(): void {
    void this.dialogs.help(this.session.live().match.rules);
  }

  protected battleLog({ match, events, me }: Duel): void {
    void this.dialogs.battleLog(exchanges(match, events, me.seat));
  }

  protected async playAgain(): Promise<void> {
    const { rematchId } = this.session.live().match;
    if (rematchId === null) await this.send({ type: 'rematch' });
    else this.goTo(rematchId);
  }

  protected async restart(): Promise<void> {
    if (await this.giveUp('Restart this game?', 'Restart')) await this.playAgain();
  }

  protected async endGame(): Promise<void> {
    const wasPlacing = this.session.live().match.phase === 'placement';
    if ((await this.giveUp('End this game?', 'End game')) && wasPlacing)
      await this.router.navigate(['/']);
  }

  private async giveUp(title: string, action: string): Promise<boolean> {
    const { phase } = this.session.live().match;
    this.session.skipAhead();
    if (phase === 'finished') return true;
    const consequence =
      phase === 'placement'
        ? 'No shot has been fired, so it will not count.'
        : 'You strike your colours, and it counts as a defeat.';
    const confirmed = await this.dialogs.confirm({ title, consequence, action });
    return confirmed === true && this.send({ type: 'resign' });
  }

  private async send(command: CaptainCommand): Promise<boolean> {
    const reply = await this.session.send(command);
    this.problem.set(reply.ok ? '' : reply.message);
    return reply.ok;
  }

  private goTo(matchId: string): void {
    void this.router.navigate(['/match', matchId], { replaceUrl: true });
  }
}
