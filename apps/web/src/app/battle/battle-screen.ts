import { BreakpointObserver } from '@angular/cdk/layout';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  output,
  untracked,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { hasWeapons, sameSquare, type Result, type Square, type Weapon } from '@battleship/engine';
import { latestVolleys, volleyInWords } from '@battleship/match-client';
import { Icon, nameOf, weaponIcon, type Suggested } from '@battleship/ui';
import { Crosshair, Maximize, MoveHorizontal, MoveVertical } from '@battleship/ui/icons';
import { listOf } from '@battleship/words';
import { arsenalText } from '@battleship/words/arsenal';
import { battleText } from '@battleship/words/battle';
import { SquareEntry } from '../controls/square-entry';
import { Dialogs } from '../dialogs/dialogs';
import { isSettling } from '../inbox/settling';
import type { Duel } from '../match/duel';
import { DuelBoard } from '../match/duel-board';
import { MatchSession } from '../match/match-session';
import { Settings } from '../settings/settings';
import { Aiming } from './aiming';
import { useInWords } from './weapons/aim-in-words';
import { WeaponPicker } from './weapons/weapon-picker';
import { WeaponPreview } from './weapons/weapon-preview';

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
  imports: [Icon, SquareEntry, DuelBoard, WeaponPicker],
  templateUrl: './battle-screen.html',
  styleUrls: ['./battle-screen.css', './battle-alone.css', './battle-armed.css'],
  host: {
    '[class.salvo]': 'duel().match.rules.turn === "salvo"',
    '[class.alone]': 'isAlone()',
    '[class.armed]': 'hasWeapons()',
  },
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
  /** What the captain's allies would fire at, in the waters that are shown. */
  readonly suggestions = input<readonly Suggested[]>([]);
  /** While they must wait, a square that they choose is a suggestion, and no mistake. */
  readonly suggests = input(false);
  /** Each square that is tapped, entered or typed in a rival's waters, in turn or out of it. */
  readonly squareChosen = output<Square>();

  private readonly session = inject(MatchSession);
  private readonly settings = inject(Settings).current;
  protected readonly enemy = viewChild.required<DuelBoard>('enemy');
  protected readonly t = battleText;
  protected readonly icons = { Maximize, across: MoveHorizontal, down: MoveVertical };
  protected readonly arsenalText = arsenalText;
  protected readonly aiming = new Aiming(this.duel);
  protected readonly preview = new WeaponPreview(this.aiming, this.duel);
  protected readonly isAlly = computed(() => {
    const { match, me, rival } = this.duel();
    return match.areOnOneSide(me.seat, rival.seat);
  });
  protected readonly hasWeapons = computed(() => hasWeapons(this.duel().match.rules));
  /** Whether a weapon can be taken in hand now. If not, the picker only shows what is left. */
  protected readonly isArmed = computed(
    () => this.hasWeapons() && !this.whyWait() && !this.isAlly(),
  );
  /** The picker is just above Fire, and a finger that slips from one to the other must spend nothing. */
  private readonly isWeaponNew = isSettling(() => this.aiming.choice.weapon() ?? '');
  protected readonly canFire = computed(
    () => this.aiming.canFire() && !(this.aiming.use() && this.isWeaponNew()),
  );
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
    const [weapon, use] = [this.aiming.choice.weapon(), this.aiming.use()];
    if (weapon) return use ? useInWords(use, this.aiming.chart()) : arsenalText(`aim.${weapon}`);
    if (shots > 1) return this.t('fireSalvo', { aimed: aim.length, shots });
    return aim[0]
      ? this.t('fireAt', { square: this.aiming.chart().label(aim[0]) })
      : this.t('fire');
  });

  protected readonly fireIcon = computed(() => {
    const weapon = this.aiming.choice.weapon();
    return weapon ? weaponIcon(weapon) : Crosshair;
  });

  /** A word about the aim, in place of the last shots. */
  protected readonly brief = computed(() => {
    const [square] = this.aiming.aim();
    return square && this.duel().rival.sector.isClear(square)
      ? arsenalText('knownClear', { square: this.aiming.chart().label(square) })
      : this.preview.brief();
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
    if (this.hasWeapons()) return arsenalText('opening');
    return this.t('opening.own', { shots: this.aiming.shots() });
  });

  constructor() {
    const dialogs = inject(Dialogs);
    afterNextRender(() => {
      if (!dialogs.isOpen) this.enemy().board().focus();
    });
    effect(() => {
      if (!this.isArmed()) untracked(() => this.putAway());
    });
  }

  /** Aims at a square for the captain, and fires nothing. */
  aimAt(square: Square): void {
    this.aiming.mark(square, 'keep');
    this.large.set('enemy');
  }

  protected arm(weapon: Weapon | null): void {
    if (!this.isArmed()) return this.aiming.problem.set(this.whyWait());
    this.aiming.arm(weapon);
    this.large.set('enemy');
  }

  protected putAway(): void {
    if (this.aiming.choice.weapon()) this.aiming.arm(null);
  }

  protected click(square: Square): void {
    if (this.isAlone()) this.enter(square);
    else this.pick(square);
  }

  /** Enter aims, and Enter again on the square that completed the aim fires. */
  protected enter(square: Square): void {
    const last = this.aiming.use()
      ? this.aiming.chosen()
      : this.aiming.aim().at(this.aiming.shots() - 1);
    if (last && sameSquare(last, square)) this.orderFire();
    else this.pick(square);
  }

  /** A typed square fires a shot at once. A weapon it only aims, for one more Enter to fire. */
  protected type(typed: Result<Square>): void {
    if (!typed.ok && typed.code === 'square-missing' && this.aiming.use()) this.orderFire();
    else if (!typed.ok) this.aiming.problem.set(typed.message);
    else if (this.aiming.choice.weapon()) this.enter(typed.value);
    else if (this.mark(typed.value, 'keep')) this.orderFire();
  }

  protected fire(): void {
    if (this.canFire()) this.orderFire();
  }

  protected swap(): void {
    this.large.update((side) => (side === 'own' ? 'enemy' : 'own'));
  }

  private pick(square: Square): void {
    const firesAtOnce = this.settings().oneClickFire && !this.aiming.choice.weapon();
    if (this.mark(square, 'toggle') && firesAtOnce) this.orderFire();
  }

  private mark(square: Square, again: 'toggle' | 'keep'): boolean {
    if (this.isAlly()) return false;
    this.squareChosen.emit(square);
    if (!this.whyWait() || this.aiming.hasTurn()) return this.aiming.mark(square, again);
    if (!this.suggests()) this.aiming.problem.set(this.whyWait());
    return false;
  }

  private orderFire(): void {
    if (this.aiming.order()) this.large.set('enemy');
  }
}
