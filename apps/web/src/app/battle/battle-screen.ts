import { BreakpointObserver } from '@angular/cdk/layout';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { sameSquare, type Result, type Square } from '@battleship/engine';
import { latestVolleys, volleyInWords } from '@battleship/match-client';
import { Icon, nameOf } from '@battleship/ui';
import { Crosshair, Maximize } from '@battleship/ui/icons';
import { listOf } from '@battleship/words';
import { battleText } from '@battleship/words/battle';
import { SquareEntry } from '../controls/square-entry';
import { Dialogs } from '../dialogs/dialogs';
import type { Duel } from '../match/duel';
import { DuelBoard } from '../match/duel-board';
import { MatchSession } from '../match/match-session';
import { Settings } from '../settings/settings';
import { Aiming } from './aiming';

const PHONE_LAYOUT = ['(orientation:portrait)', '(max-height:540px)'];

/** A line of the status panel. It stands out if it tells of a hit. */
export interface Report {
  readonly text: string;
  readonly struck: boolean;
}

/** What the status panel says, where that is not a duel's own commentary. */
export interface Narration {
  readonly headline: string;
  readonly reports: readonly Report[];
}

@Component({
  selector: 'bs-battle-screen',
  imports: [Icon, SquareEntry, DuelBoard],
  templateUrl: './battle-screen.html',
  styleUrls: ['./battle-screen.css', './battle-alone.css'],
  host: { '[class.salvo]': 'duel().match.rules.turn === "salvo"', '[class.alone]': 'isAlone()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleScreen {
  /** The duel as far as it has been shown. */
  readonly duel = input.required<Duel>();
  readonly narration = input<Narration>();
  /** In a duel the bar names the rival already. */
  readonly rivalHeading = input<string>();
  /** The captain's standing orders. */
  readonly orders = input<readonly Square[]>([]);
  /** What to say in place of letting them aim out of turn. Fire then leaves its room to the content. */
  readonly whyWait = input('');
  /** Nobody fires back, so there is no sea of their own and no turn, and shot follows shot. */
  readonly isAlone = input(false);

  private readonly session = inject(MatchSession);
  private readonly settings = inject(Settings).current;
  protected readonly enemy = viewChild.required<DuelBoard>('enemy');
  protected readonly t = battleText;
  protected readonly icons = { Crosshair, Maximize };
  protected readonly aiming = new Aiming(this.duel);
  /** Only a phone's layout has a way to swap the boards, so leaving it puts them back. */
  private readonly layout = toSignal(inject(BreakpointObserver).observe(PHONE_LAYOUT));
  protected readonly large = linkedSignal<unknown, 'own' | 'enemy'>({
    source: () => this.layout()?.matches,
    computation: () => 'enemy',
  });

  protected readonly fireLabel = computed(() => {
    const [aim, shots] = [this.aiming.aim(), this.aiming.shots()];
    if (this.aiming.isFiring())
      return this.t(this.session.link() === 'reconnecting' ? 'unsent' : 'firing');
    if (shots > 1) return this.t('fireSalvo', { aimed: aim.length, shots });
    return aim[0]
      ? this.t('fireAt', { square: this.aiming.chart().label(aim[0]) })
      : this.t('fire');
  });

  protected readonly isMyTurn = computed(
    () => this.duel().match.turn?.seat === this.duel().me.seat,
  );

  protected readonly headline = computed(() => {
    const { match, rival } = this.duel();
    if (this.isMyTurn()) return this.t('turn.own');
    if (match.turn)
      return rival.ai
        ? this.t('turn.ai', { level: nameOf(this.session.named(rival)) })
        : this.t('turn.person');
    return this.t(match.isContested ? 'landing' : 'lastSunk');
  });

  protected readonly reports = computed<Report[]>(() => {
    const volleys = latestVolleys(this.session.shown(), this.duel().me.seat).map((volley) => ({
      text: volleyInWords(volley),
      struck: volley.code !== 'miss',
    }));
    const lost = this.aiming.lost().map((square) => this.aiming.chart().label(square));
    if (lost.length === 0) return volleys;
    const text = this.t('marksLost', { count: lost.length, squares: listOf(lost) });
    return [...volleys.slice(-1), { text, struck: true }];
  });

  protected readonly opening = computed(() => {
    if (!this.isMyTurn()) return this.t('opening.rival');
    return this.t('opening.own', { shots: this.aiming.shots() });
  });

  constructor() {
    const dialogs = inject(Dialogs);
    afterNextRender(() => {
      if (!dialogs.isOpen) this.enemy().board().focus();
    });
  }

  protected click(square: Square): void {
    if (this.isAlone()) this.enter(square);
    else this.pick(square);
  }

  /** Enter aims, and Enter again on the square that completed the aim fires. */
  protected enter(square: Square): void {
    const last = this.aiming.aim().at(this.aiming.shots() - 1);
    if (last && sameSquare(last, square)) this.orderFire();
    else this.pick(square);
  }

  protected type(typed: Result<Square>): void {
    if (!typed.ok) this.aiming.problem.set(typed.message);
    else if (this.mark(typed.value, 'keep')) this.orderFire();
  }

  protected fire(): void {
    if (this.aiming.canFire()) this.orderFire();
  }

  protected swap(): void {
    this.large.update((side) => (side === 'own' ? 'enemy' : 'own'));
  }

  private pick(square: Square): void {
    if (this.mark(square, 'toggle') && this.settings().oneClickFire) this.orderFire();
  }

  private mark(square: Square, again: 'toggle' | 'keep'): boolean {
    if (!this.whyWait() || this.aiming.hasTurn()) return this.aiming.mark(square, again);
    this.aiming.problem.set(this.whyWait());
    return false;
  }

  private orderFire(): void {
    if (this.aiming.order()) this.large.set('enemy');
  }
}
