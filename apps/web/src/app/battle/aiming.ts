import {
  computed,
  effect,
  inject,
  linkedSignal,
  signal,
  untracked,
  type Signal,
} from '@angular/core';
import { sameSquare, type Seat, type Square } from '@battleship/engine';
import { battleText } from '@battleship/words/battle';
import { messageOf } from '@battleship/words/refusals';
import type { Duel } from '../match/duel';
import { MatchSession } from '../match/match-session';
import { Sound } from '../sound/sound';

/** A captain's aim, and the shots that they have ordered, until those are answered. */
export class Aiming {
  private readonly session = inject(MatchSession);
  private readonly sound = inject(Sound);

  /** The duel as it stands. Input goes by this, so that no pause or effect holds it up. */
  private readonly live = computed<Duel>(() => {
    const { match, events } = this.session.live();
    const [me, rival] = [this.shown().me, this.shown().rival].map(({ seat }) =>
      match.findCaptain(seat),
    );
    return me && rival ? { match, events, me, rival } : this.shown();
  });
  private readonly target = computed(() => this.shown().rival.seat);
  readonly chart = computed(() => this.shown().match.chartOf(this.target()));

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
  readonly problem = linkedSignal({ source: this.version, computation: () => '' });

  readonly aim = computed(() => this.stillOpen(this.marked()));
  /** Marks that were made for a salvo, which the loss of a ship has since made shorter. */
  readonly lost = computed(() =>
    this.marked()
      .filter((square) => this.isOpen(square))
      .slice(this.shots()),
  );
  readonly crosshairs = computed(() => [...this.orders().flat(), ...this.aim()]);
  readonly isFiring = computed(() => this.orders().length > 0);

  /** How many squares the player's turn needs, or their next one will. */
  readonly shots = computed(() => {
    const { match, me, rival } = this.live();
    return match.shotsFor(me.seat, rival.seat);
  });

  readonly hasTurn = computed(() => this.live().match.turn?.seat === this.live().me.seat);
  private readonly mayFire = computed(() => this.hasTurn() && !this.live().match.isPaused);
  readonly canFire = computed(
    () => this.mayFire() && this.aim().length === this.shots() && !this.isFiring(),
  );

  constructor(private readonly shown: Signal<Duel>) {
    effect(() => {
      const [order] = this.orders();
      if (!order || this.isSending()) return;
      const { people, policy } = this.live().match;
      if (this.hasTurn()) untracked(() => void this.carryOut(order));
      else if (people.length > 1 || policy.contest === 'free-for-all')
        untracked(() => this.holdFire(order));
    });
    let wasAiming = false;
    effect(() => {
      const square = (this.mayFire() && this.crosshairs().at(-1)) || null;
      if (square || wasAiming)
        untracked(() => this.session.gesture({ type: 'aim', target: this.target(), square }));
      wasAiming = square !== null;
    });
  }

  /** `again` is what becomes of a square that is in the salvo already. Says whether it was accepted. */
  mark(square: Square, again: 'toggle' | 'keep'): boolean {
    this.session.skipAhead();
    const refusal = this.live().rival.sector.checkShot(square, this.chart());
    this.problem.set(refusal ? messageOf(refusal) : '');
    if (refusal) return false;
    const others = this.aim().filter((aimed) => !sameSquare(aimed, square));
    const unmarks = again === 'toggle' && this.shots() > 1 && others.length < this.aim().length;
    if (this.shots() > 1 && others.length === this.shots()) {
      this.problem.set(battleText('salvoFull', { shots: this.shots() }));
      return false;
    }
    this.marked.set(unmarks ? others : [...others, square].slice(-this.shots()));
    return true;
  }

  /** Orders the aim fired if it is complete, and says whether it was. */
  order(): boolean {
    const aim = this.aim();
    if (aim.length !== this.shots()) return false;
    this.orders.update((orders) => [...orders, aim]);
    this.marked.set([]);
    return true;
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
    return squares.filter((square) => this.isOpen(square)).slice(0, this.shots());
  }

  private isOpen(square: Square): boolean {
    return this.live().rival.sector.markAt(square) === 'open';
  }
}
