import {
  computed,
  effect,
  inject,
  linkedSignal,
  signal,
  untracked,
  type Signal,
} from '@angular/core';
import {
  checkWeapon,
  sameSquare,
  type Seat,
  type Square,
  type WeaponAim,
} from '@battleship/engine';
import { remark } from '@battleship/ui';
import { battleText, messageOf } from '@battleship/words';
import type { Duel } from '../match/duel';
import { MatchSession } from '../match/match-session';
import { Sound } from '../sound/sound';
import { WeaponChoice } from './weapons/weapon-choice';

/** The squares that were chosen, and the use of a weapon that they mean, if they mean one. */
interface Order {
  readonly squares: readonly Square[];
  readonly use?: WeaponAim;
}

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
  readonly marked = linkedSignal<Seat, readonly Square[]>({
    source: this.target,
    computation: () => [],
  });
  /** Aims that were told to fire, each in its turn, so that quick hands lose no shot. */
  private readonly orders = linkedSignal<Seat, readonly Order[]>({
    source: this.target,
    computation: () => [],
  });
  private readonly isSending = signal(false);
  private readonly version = computed(() => this.live().match.version);
  /** It stands until the match moves on. */
  readonly problem = remark(this.version);

  readonly choice = new WeaponChoice(computed(() => this.shown().match.rules.size));
  /** The square that was chosen last. A weapon may be aimed at one that is known already. */
  readonly chosen = computed(() => this.marked().at(-1) ?? null);
  /** The weapon in hand, once it is aimed. */
  readonly use = computed(() => {
    const square = this.chosen();
    return square && this.choice.aimAt(square);
  });
  /** That, or the use that is on its way to be answered. */
  readonly preview = computed(() => this.use() ?? this.orders()[0]?.use ?? null);
  private readonly useRefusal = computed(() => {
    const [{ match, me, rival }, use] = [this.live(), this.use()];
    return use && checkWeapon(match, me.seat, rival.seat, use);
  });

  readonly aim = computed(() => (this.choice.weapon() ? [] : this.stillOpen(this.marked())));
  /** Marks that were made for a salvo, which the loss of a ship has since made shorter. */
  readonly lost = computed(() =>
    this.marked()
      .filter((square) => this.isOpen(square))
      .slice(this.shots()),
  );
  readonly crosshairs = computed(() => [
    ...this.orders().flatMap(({ squares, use }) => (use ? [] : squares)),
    ...this.aim(),
  ]);
  readonly isFiring = computed(() => this.orders().length > 0);

  /** How many squares the player's turn needs, or their next one will. */
  readonly shots = computed(() => {
    const { match, me, rival } = this.live();
    return match.shotsFor(me.seat, rival.seat);
  });

  readonly hasTurn = computed(() => this.live().match.turn?.seat === this.live().me.seat);
  private readonly mayFire = computed(() => this.hasTurn() && !this.live().match.isPaused);
  private readonly isComplete = computed(() =>
    this.use() ? !this.useRefusal() : this.aim().length === this.shots(),
  );
  readonly canFire = computed(() => this.mayFire() && this.isComplete() && !this.isFiring());

  constructor(private readonly shown: Signal<Duel>) {
    effect(() => {
      const [order] = this.orders();
      if (!order || this.isSending()) return;
      const { people, policy } = this.live().match;
      if (this.hasTurn()) untracked(() => void this.carryOut(order));
      else if (order.use || people.length > 1 || policy.contest === 'free-for-all')
        untracked(() => this.holdFire(order));
    });
    // An aim is taken back from the rival at whom it was, since the server passes on none at an ally.
    let aimedAt: Seat | null = null;
    effect(() => {
      const use = this.mayFire() ? (this.preview() ?? this.choice.atRest()) : null;
      const square = use?.square ?? ((this.mayFire() && this.crosshairs().at(-1)) || null);
      const target = square ? this.target() : aimedAt;
      if (target !== null)
        untracked(() => this.session.gesture({ ...use, type: 'aim', target, square }));
      aimedAt = square ? target : null;
    });
  }

  /** `again` is what becomes of a square that is in the salvo already. Says whether it was accepted. */
  mark(square: Square, again: 'toggle' | 'keep'): boolean {
    this.session.skipAhead();
    if (this.choice.weapon()) {
      this.marked.set([square]);
      return this.checkUse();
    }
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
    const use = this.use();
    // A weapon is never ordered ahead of its turn: it is spent on the chart as its captain saw it.
    if (use ? !this.canFire() : !this.isComplete()) return false;
    const order = use ? { squares: this.marked(), use } : { squares: this.aim() };
    this.orders.update((orders) => [...orders, order]);
    this.marked.set([]);
    this.choice.weapon.set(null);
    return true;
  }

  /** Says why the weapon cannot be used where it is aimed, and returns whether it can. */
  checkUse(): boolean {
    const refusal = this.useRefusal();
    this.problem.set(refusal ? messageOf(refusal) : '');
    return !refusal;
  }

  private async carryOut(order: Order): Promise<void> {
    const { match, rival } = this.live();
    const { use } = order;
    const squares = use ? [use.square] : this.stillOpen(order.squares);
    if (match.turn && squares.length === this.shots()) {
      this.session.skipAhead();
      // A weapon is heard as it is seen to go.
      if (!use) this.sound.play('fire');
      this.isSending.set(true);
      const reply = await this.session.send({
        type: 'fire',
        turn: match.turn.version,
        target: rival.seat,
        squares,
        ...(use && { weapon: use.weapon }),
        ...(use?.direction && { direction: use.direction }),
      });
      this.isSending.set(false);
      if (!reply.ok) {
        this.problem.set(reply.message);
        if (use) this.holdFire(order);
        else this.orders.set([]);
      }
    } else if (squares.length > 0) {
      // An earlier shot took some of this salvo's squares: the player must complete it.
      this.marked.set(squares);
    }
    this.orders.update((orders) => orders.slice(1));
  }

  /** People may take long to answer, so a shot that comes too early only stays aimed. */
  private holdFire({ squares, use }: Order): void {
    this.marked.set(squares);
    this.choice.weapon.set(use?.weapon ?? null);
    this.orders.set([]);
  }

  private stillOpen(squares: readonly Square[]): Square[] {
    return squares.filter((square) => this.isOpen(square)).slice(0, this.shots());
  }

  private isOpen(square: Square): boolean {
    return this.live().rival.sector.markAt(square) === 'open';
  }
}
