import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { sameSquare, type Square } from '@battleship/engine';
import { Icon } from '@battleship/ui';
import { Crosshair } from 'lucide';
import { Dialogs } from '../dialogs/dialogs';
import { duelOf, type Duel } from '../match/duel';
import { MatchSession } from '../match/match-session';
import { Waters } from '../match/waters';
import { isShortcut } from '../shortcut';
import { rivalName } from '../vocabulary';
import { reportOn } from './commentary';

@Component({
  selector: 'bs-battle-screen',
  imports: [Icon, Waters],
  templateUrl: './battle-screen.html',
  styleUrl: './battle-screen.css',
  host: { '(document:keydown)': 'onKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleScreen {
  /** The duel as far as it has been shown. */
  readonly duel = input.required<Duel>();

  private readonly session = inject(MatchSession);
  private readonly dialogs = inject(Dialogs);
  protected readonly icons = { Crosshair };
  /** The duel as the server has it. Input goes by this, so that no pause or effect holds it up. */
  private readonly live = computed(
    () => duelOf(this.session.live(), this.duel().me.seat) ?? this.duel(),
  );

  /** On a narrow screen, which side has the large board. */
  protected readonly large = signal<'own' | 'enemy'>('enemy');
  private readonly marked = signal<readonly Square[]>([]);
  private readonly isSending = signal(false);
  private readonly version = computed(() => this.live().match.version);
  /** It stands until the match moves on. */
  protected readonly problem = linkedSignal({ source: this.version, computation: () => '' });

  protected readonly aim = computed(() =>
    this.marked()
      .filter((square) => this.live().rival.sector.markAt(square) === 'open')
      .slice(0, this.shots()),
  );

  /** How many squares the player's turn needs, or their next one will. */
  private readonly shots = computed(() => {
    const { match, me, rival } = this.live();
    return match.shotsFor(me.seat, rival.seat);
  });

  protected readonly canFire = computed(() => {
    const { match, me } = this.live();
    return match.turn?.seat === me.seat && this.aim().length === this.shots() && !this.isSending();
  });

  protected readonly fireLabel = computed(() => {
    const { match, rival } = this.live();
    const [square] = this.aim();
    if (this.isSending()) return 'Firing…';
    if (this.shots() > 1) return `Fire ${this.aim().length} of ${this.shots()}`;
    return square ? `Fire at ${match.chartOf(rival.seat).label(square)}` : 'Fire';
  });

  protected readonly isMyTurn = computed(
    () => this.duel().match.turn?.seat === this.duel().me.seat,
  );

  protected readonly headline = computed(() => {
    const { match, rival } = this.duel();
    if (this.isMyTurn()) return 'Your turn';
    if (match.turn) return `${rivalName(rival)}’s turn`;
    return match.afloat.length > 1 ? 'Salvo landing' : 'The last ship goes down';
  });

  protected readonly reports = computed(() => {
    const { match, events, me, rival } = this.duel();
    return [
      reportOn(match, events, me.seat, 'own'),
      reportOn(match, events, rival.seat, 'rival'),
    ].filter((report) => report !== null);
  });

  protected readonly opening = computed(() =>
    this.shots() > 1
      ? `Mark ${this.shots()} squares in enemy waters, then fire.`
      : 'Choose a square in enemy waters, then fire.',
  );

  protected pick(square: Square): void {
    const { match, rival } = this.live();
    this.session.skipAhead();
    const refusal = rival.sector.checkShot(square, match.chartOf(rival.seat));
    this.problem.set(refusal?.message ?? '');
    if (refusal) return;
    const others = this.aim().filter((aimed) => !sameSquare(aimed, square));
    const unmarks = this.shots() > 1 && others.length < this.aim().length;
    this.marked.set(unmarks ? others : [...others, square].slice(-this.shots()));
  }

  protected async fire(): Promise<void> {
    const { match, rival } = this.live();
    if (!match.turn || !this.canFire()) return;
    this.session.skipAhead();
    this.large.set('enemy');
    this.isSending.set(true);
    const reply = await this.session.send({
      type: 'fire',
      turn: match.turn.version,
      target: rival.seat,
      squares: this.aim(),
    });
    this.isSending.set(false);
    if (!reply.ok) this.problem.set(reply.message);
  }

  protected swap(): void {
    this.large.update((side) => (side === 'own' ? 'enemy' : 'own'));
  }

  protected onKey(event: KeyboardEvent): void {
    if (isShortcut(event, 'f') && !this.dialogs.isOpen) void this.fire();
  }
}
