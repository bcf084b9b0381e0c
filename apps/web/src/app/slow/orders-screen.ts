import { LiveAnnouncer } from '@angular/cdk/a11y';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { LIMITS, sameSquare, type Result, type Square } from '@battleship/engine';
import { remark } from '@battleship/ui';
import { listOf, messageOf, slowText } from '@battleship/words';
import { SquareEntry } from '../controls/square-entry';
import type { Duel } from '../match/duel';
import { DuelBoard } from '../match/duel-board';
import { MatchSession } from '../match/match-session';

const MOST_ORDERS = LIMITS.orders.max;

/** Where a captain numbers squares of the rival's board, and saves them as standing orders. */
@Component({
  selector: 'bs-orders-screen',
  imports: [DuelBoard, SquareEntry],
  templateUrl: './orders-screen.html',
  styleUrls: ['../battle/battle-screen.css', './orders-screen.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OrdersScreen {
  readonly duel = input.required<Duel>();
  readonly closed = output();

  private readonly session = inject(MatchSession);
  private readonly announcer = inject(LiveAnnouncer);
  private readonly lifetime = inject(DestroyRef);
  private readonly waters = viewChild.required(DuelBoard);
  protected readonly t = slowText;
  protected readonly problem = remark();
  protected readonly isSaving = signal(false);
  protected readonly chart = computed(() => this.duel().match.chartOf(this.duel().rival.seat));

  /** `null` until the player changes something, so that till then it follows the orders that stand. */
  private readonly edited = signal<readonly Square[] | null>(null);
  protected readonly squares = computed(() => {
    const { sector } = this.duel().rival;
    const wanted = this.edited() ?? this.duel().me.orders?.squares ?? [];
    return wanted.filter((square) => sector.markAt(square) === 'open');
  });
  protected readonly summary = computed(() => {
    const labels = this.squares().map((square) => this.chart().label(square));
    const [count, most] = [labels.length, MOST_ORDERS];
    return count === 0
      ? this.t('orders.none', { most })
      : this.t('orders.list', { count, most, squares: listOf(labels, 'commas') });
  });

  constructor() {
    afterNextRender(() => this.focusBoard());
  }

  protected focusBoard(): void {
    this.waters().board().focus();
  }

  /** Adds a square as the last order, or takes it out if it is one. */
  protected toggle(square: Square): void {
    if (this.isSaving()) return;
    const others = this.squares().filter((other) => !sameSquare(other, square));
    const refusal = this.duel().rival.sector.checkShot(square, this.chart());
    const told = { square: this.chart().label(square), place: others.length + 1 };
    if (others.length < this.squares().length) this.edit(others, this.t('orders.removed', told));
    else if (refusal) this.problem.set(messageOf(refusal));
    else if (others.length < MOST_ORDERS)
      this.edit([...others, square], this.t('orders.added', told));
    else this.problem.set(this.t('orders.full', { most: MOST_ORDERS }));
  }

  protected type(typed: Result<Square>): void {
    if (typed.ok) this.toggle(typed.value);
    else this.problem.set(typed.message);
  }

  protected clear(): void {
    if (!this.isSaving()) this.edit([], this.t('orders.cleared'));
  }

  protected async save(): Promise<void> {
    if (this.isSaving()) return;
    const squares = this.squares();
    this.isSaving.set(true);
    const reply = await this.session.send({
      type: 'orders',
      target: this.duel().rival.seat,
      squares,
    });
    this.isSaving.set(false);
    if (this.lifetime.destroyed) return;
    if (!reply.ok) {
      this.problem.set(reply.message);
      return;
    }
    void this.announcer.announce(this.t('orders.saved', { count: squares.length }));
    this.closed.emit();
  }

  private edit(squares: readonly Square[], news: string): void {
    this.edited.set(squares);
    this.problem.set('');
    void this.announcer.announce(news);
  }
}
