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
import { Icon, weaponIcon, type Suggested } from '@battleship/ui';
import { Crosshair, Maximize, MoveHorizontal, MoveVertical } from '@battleship/ui/icons';
import { arsenalText, battleText } from '@battleship/words';
import { SquareEntry } from '../controls/square-entry';
import { Dialogs } from '../dialogs/dialogs';
import type { Duel } from '../match/duel';
import { DuelBoard } from '../match/duel-board';
import { Settings } from '../settings/settings';
import { Aiming } from './aiming';
import { Commentary, type Narration } from './commentary';
import { Arming } from './weapons/arming';
import { WeaponPicker } from './weapons/weapon-picker';
import { WeaponPreview } from './weapons/weapon-preview';

export type { Narration, Report } from './commentary';

const PHONE_LAYOUT = ['(orientation:portrait)', '(max-height:540px)'];
/** In letters: reports that a small phone has room for beside the headline, and has room for at all. */
const [SHORT, LONG] = [64, 104];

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

  private readonly settings = inject(Settings).current;
  protected readonly enemy = viewChild.required<DuelBoard>('enemy');
  protected readonly t = battleText;
  protected readonly icons = { Maximize, across: MoveHorizontal, down: MoveVertical };
  protected readonly arsenalText = arsenalText;
  protected readonly aiming = new Aiming(this.duel);
  protected readonly preview = new WeaponPreview(this.aiming, this.duel);
  protected readonly arming = new Arming(this.aiming, this.duel);
  protected readonly commentary = new Commentary(this.duel, this.aiming, this.preview);
  protected readonly isAlly = computed(() => {
    const { match, me, rival } = this.duel();
    return match.areOnOneSide(me.seat, rival.seat);
  });
  protected readonly hasWeapons = computed(() => hasWeapons(this.duel().match.rules));
  /** Whether a weapon can be taken in hand now. If not, the picker only shows what is left. */
  protected readonly isArmed = computed(
    () => this.hasWeapons() && !this.whyWait() && !this.isAlly(),
  );
  protected readonly canFire = computed(
    () => this.aiming.canFire() && !(this.aiming.use() && this.arming.isJustChosen()),
  );
  /** Only a phone's layout has a way to swap the boards, so leaving it puts them back. */
  private readonly layout = toSignal(inject(BreakpointObserver).observe(PHONE_LAYOUT));
  protected readonly large = linkedSignal<unknown, 'own' | 'enemy'>({
    source: () => this.layout()?.matches,
    computation: () => 'enemy',
  });

  protected readonly fireIcon = computed(() => {
    const weapon = this.aiming.choice.weapon();
    return weapon ? weaponIcon(weapon) : Crosshair;
  });

  protected readonly reports = computed(
    () => this.narration()?.reports ?? this.commentary.reports(),
  );
  /** A strike can take many words to tell, and the panel must not push the board or Fire away. */
  protected readonly wordiness = computed(() => {
    const aside = this.aiming.problem() || this.commentary.brief();
    const { length } =
      aside ||
      this.reports()
        .map(({ text }) => text)
        .join('');
    if (length <= SHORT) return null;
    return length <= LONG || aside || this.narration() ? 'long' : 'too-long';
  });

  constructor() {
    const dialogs = inject(Dialogs);
    afterNextRender(() => {
      if (!dialogs.isOpen) this.enemy().board().focus();
    });
    effect(() => {
      if (!this.isArmed()) untracked(() => this.arming.putAway());
    });
  }

  /** Aims at a square for the captain, and fires nothing. */
  aimAt(square: Square): void {
    this.aiming.mark(square, 'keep');
    this.large.set('enemy');
  }

  protected arm(weapon: Weapon | null): void {
    if (this.isArmed()) this.arming.take(weapon);
    else this.aiming.problem.set(this.whyWait());
    this.large.set('enemy');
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
