import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { sameSquare, type Result, type Seat, type Square } from '@battleship/engine';
import { Icon, nameOf } from '@battleship/ui';
import { Crosshair } from '@battleship/ui/icons';
import { SquareEntry } from '../controls/square-entry';
import { Dialogs } from '../dialogs/dialogs';
import type { Duel } from '../match/duel';
import { MatchSession } from '../match/match-session';
import { Waters } from '../match/waters';
import { Settings } from '../settings/settings';
import { Sound } from '../sound/sound';
import { latestReports, type Report } from './commentary';

/** What the status panel says, where that is not a duel's own commentary. */
export interface Narration {
  readonly headline: string;
  readonly reports: readonly Report[];
}

@Component({
  selector: 'bs-battle-screen',
  imports: [Icon, SquareEntry, Waters],
  templateUrl: './battle-screen.html',
  styleUrl: './battle-screen.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleScreen {
  /** The duel as far as it has been shown. */
  readonly duel = input.required<Duel>();
  readonly narration = input<Narration>();
  readonly rivalHeading = input<string>();

  private readonly session = inject(MatchSession);
  private readonly settings = inject(Settings).current;
  private readonly sound = inject(Sound);
  protected readonly enemy = viewChild.required<Waters>('enemy');
  protected readonly chart = computed(() => this.duel().match.chartOf(this.duel().rival.seat));
  protected readonly icons = { Crosshair };
  /** The duel as the server has it. Input goes by this, so that no pause or effect holds it up. */
  private readonly live = computed<Duel>(() => {
    const { match, events } = this.session.live();
    const [me, rival] = [this.duel().me, this.duel().rival].map(({ seat }) =>
      match.findCaptain(seat),
    );
    return me && rival ? { match, events, me, rival } : this.duel();
  });
  private readonly target = computed(() => this.duel().rival.seat);

  /** On a narrow screen, which side has the large board. */
  protected readonly large = signal<'own' | 'enemy'>('enemy');
  /** An aim lapses when a party's captain turns to another rival. */
  private readonly marked = linkedSignal<Seat, readonly Square[]>({
    source: this.target,
    computation: () => [],
  });
  /** Aims that were told to fire, each in its turn, so that quick hands lose no shot. */
  private readonly orders = linkedSignal<Seat, readonly (readonly Square[])[]>({
    source: this.target,
    computation: () => [],
  });
  private readonly isSending = signal(false);
  private readonly version = computed(() => this.live().match.version);
  /** It stands until the match moves on. */
  protected readonly problem = linkedSignal({ source: this.version, computation: () => '' });

  private readonly aim = computed(() => this.stillOpen(this.marked()));
  protected readonly crosshairs = computed(() => [...this.orders().flat(), ...this.aim()]);

  /** How many squares the player's turn needs, or their next one will. */
  private readonly shots = computed(() => {
    const { match, me, rival } = this.live();
    return match.shotsFor(me.seat, rival.seat);
  });

  private readonly hasTurn = computed(() => this.live().match.turn?.seat === this.live().me.seat);
  private readonly isPaused = computed(() => this.live().match.isPaused);
  protected readonly canFire = computed(
    () =>
      this.hasTurn() &&
      !this.isPaused() &&
      this.aim().length === this.shots() &&
      this.orders().length === 0,
  );

  protected readonly fireLabel = computed(() => {
    const { match, rival } = this.live();
    const [square] = this.aim();
    if (this.orders().length > 0) return 'Firing…';
    if (this.shots() > 1) return `Fire ${this.aim().length} of ${this.shots()}`;
    return square ? `Fire at ${match.chartOf(rival.seat).label(square)}` : 'Fire';
  });

  protected readonly isMyTurn = computed(
    () => this.duel().match.turn?.seat === this.duel().me.seat,
  );

  protected readonly headline = computed(() => {
    const { match, rival } = this.duel();
    if (this.isMyTurn()) return 'Your turn';
    if (match.turn) return rival.ai ? `${nameOf(this.session.named(rival))}’s turn` : 'Their turn';
    return match.afloat.length > 1 ? 'Salvo landing' : 'Last ship sunk';
  });

  protected readonly reports = computed(() => {
    const { match, events, me, rival } = this.duel();
    return latestReports(match, events, me.seat, rival.seat);
  });

  protected readonly opening = computed(() => {
    if (!this.isMyTurn()) return 'They fire first. You can take aim meanwhile.';
    return this.shots() > 1
      ? `Mark ${this.shots()} squares in enemy waters, then fire.`
      : 'Choose a square in enemy waters, then fire.';
  });

  constructor() {
    const dialogs = inject(Dialogs);
    afterNextRender(() => {
      if (!dialogs.isOpen) this.enemy().board().focus();
    });
    effect(() => {
      const [order] = this.orders();
      if (!order || this.isSending()) return;
      if (this.hasTurn()) untracked(() => void this.carryOut(order));
      else if (this.live().match.people.length > 1 || this.narration())
        untracked(() => this.holdFire(order));
    });
    let wasAiming = false;
    effect(() => {
      const square = (this.hasTurn() && !this.isPaused() && this.crosshairs().at(-1)) || null;
      if (square || wasAiming) untracked(() => this.session.aim(this.target(), square));
      wasAiming = square !== null;
    });
  }

  protected click(square: Square): void {
    if (this.mark(square, 'toggle') && this.settings().oneClickFire) this.orderFire();
  }

  /** Enter aims, and Enter again on the square that completed the aim fires. */
  protected enter(square: Square): void {
    const last = this.aim().at(this.shots() - 1);
    if (last && sameSquare(last, square)) this.orderFire();
    else this.click(square);
  }

  protected type(typed: Result<Square>): void {
    if (!typed.ok) this.problem.set(typed.message);
    else if (this.mark(typed.value, 'keep')) this.orderFire();
  }

  /** `again` is what becomes of a square that is in the salvo already. */
  private mark(square: Square, again: 'toggle' | 'keep'): boolean {
    this.session.skipAhead();
    const refusal = this.live().rival.sector.checkShot(square, this.chart());
    this.problem.set(refusal?.message ?? '');
    if (refusal) return false;
    const others = this.aim().filter((aimed) => !sameSquare(aimed, square));
    const unmarks = again === 'toggle' && this.shots() > 1 && others.length < this.aim().length;
    this.marked.set(unmarks ? others : [...others, square].slice(-this.shots()));
    return true;
  }

  protected fire(): void {
    if (this.canFire()) this.orderFire();
  }

  private orderFire(): void {
    const aim = this.aim();
    if (aim.length !== this.shots()) return;
    this.orders.update((orders) => [...orders, aim]);
    this.marked.set([]);
    this.large.set('enemy');
  }

  private async carryOut(order: readonly Square[]): Promise<void> {
    const { match, rival } = this.live();
    const squares = this.stillOpen(order);
    if (match.turn && squares.length === this.shots()) {
      this.session.skipAhead();
      this.sound.play('fire');
      this.isSending.set(true);
      const reply = await this.session.send({
        type: 'fire',
        turn: match.turn.version,
        target: rival.seat,
        squares,
      });
      this.isSending.set(false);
      if (!reply.ok) {
        this.problem.set(reply.message);
        this.orders.set([]);
      }
    } else if (squares.length > 0) {
      // An earlier shot took some of this salvo's squares: the player must complete it.
      this.marked.set(squares);
    }
    this.orders.update((orders) => orders.slice(1));
  }

  /** People may take long to answer, so a shot that comes too early only stays aimed. */
  private holdFire(order: readonly Square[]): void {
    this.marked.set(order);
    this.orders.set([]);
  }

  private stillOpen(squares: readonly Square[]): Square[] {
    const { sector } = this.live().rival;
    return squares.filter((square) => sector.markAt(square) === 'open').slice(0, this.shots());
  }

  protected swap(): void {
    this.large.update((side) => (side === 'own' ? 'enemy' : 'own'));
  }
}
