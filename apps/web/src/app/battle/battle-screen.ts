import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { sameSquare, type Result, type Square } from '@battleship/engine';
import { Icon, nameOf } from '@battleship/ui';
import { Crosshair } from '@battleship/ui/icons';
import { SquareEntry } from '../controls/square-entry';
import { Dialogs } from '../dialogs/dialogs';
import type { Duel } from '../match/duel';
import { MatchSession } from '../match/match-session';
import { Waters } from '../match/waters';
import { Settings } from '../settings/settings';
import { latestReports, type Report } from './commentary';
import { Gunnery } from './gunnery';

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
  protected readonly enemy = viewChild.required<Waters>('enemy');
  protected readonly icons = { Crosshair };
  protected readonly guns = new Gunnery(this.duel);
  /** On a narrow screen, which side has the large board. */
  protected readonly large = signal<'own' | 'enemy'>('enemy');

  protected readonly fireLabel = computed(() => {
    const [aim, shots] = [this.guns.aim(), this.guns.shots()];
    if (this.guns.isFiring()) return 'Firing…';
    if (shots > 1) return `Fire ${aim.length} of ${shots}`;
    return aim[0] ? `Fire at ${this.guns.chart().label(aim[0])}` : 'Fire';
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
    return this.guns.shots() > 1
      ? `Mark ${this.guns.shots()} squares in enemy waters, then fire.`
      : 'Choose a square in enemy waters, then fire.';
  });

  constructor() {
    const dialogs = inject(Dialogs);
    afterNextRender(() => {
      if (!dialogs.isOpen) this.enemy().board().focus();
    });
  }

  protected click(square: Square): void {
    if (this.guns.mark(square, 'toggle') && this.settings().oneClickFire) this.orderFire();
  }

  /** Enter aims, and Enter again on the square that completed the aim fires. */
  protected enter(square: Square): void {
    const last = this.guns.aim().at(this.guns.shots() - 1);
    if (last && sameSquare(last, square)) this.orderFire();
    else this.click(square);
  }

  protected type(typed: Result<Square>): void {
    if (!typed.ok) this.guns.problem.set(typed.message);
    else if (this.guns.mark(typed.value, 'keep')) this.orderFire();
  }

  protected fire(): void {
    if (this.guns.canFire()) this.orderFire();
  }

  protected swap(): void {
    this.large.update((side) => (side === 'own' ? 'enemy' : 'own'));
  }

  private orderFire(): void {
    if (this.guns.order()) this.large.set('enemy');
  }
}
