import { computed, linkedSignal, signal, type Signal } from '@angular/core';
import { sameSquare, type Square, type Weapon } from '@battleship/engine';
import { weaponDescription } from '@battleship/ui';
import { arsenalText } from '@battleship/words';
import type { Duel } from '../../match/duel';
import type { Aiming } from '../aiming';
import { reachInWords } from './aim-in-words';

/** What a captain is shown and told of the weapon in hand, before it is fired. */
export class WeaponPreview {
  /** The square under the mouse or the keyboard's cursor. */
  readonly pointed = signal<Square | null>(null);

  /** It follows the pointer. A finger has none, so an unaimed weapon also shows in mid-chart. */
  private readonly offered = computed(() => {
    const { choice } = this.aiming;
    const [pointed, aimed] = [this.pointed(), this.aiming.use()];
    const aim = pointed ? choice.aimAt(pointed) : aimed ? null : choice.atRest();
    return aim && aimed && sameSquare(aim.square, aimed.square) ? null : aim;
  });
  /** A torpedo from the other end of the aimed line is not drawn: the two sets of arrows would make crosses. */
  readonly tentative = computed(() => {
    const [aim, aimed] = [this.offered(), this.aiming.use()];
    if (aim?.weapon !== 'torpedo' || !aimed) return aim;
    const line = aim.direction === 'across' ? 'row' : 'col';
    return aim.square[line] === aimed.square[line] ? null : aim;
  });

  readonly spoken = computed(() => {
    const weapon = this.aiming.choice.weapon();
    const aim = (this.pointed() && this.offered()) ?? this.aiming.use();
    if (aim) return reachInWords(aim, this.duel().rival.sector, this.aiming.chart());
    return weapon ? arsenalText('inHand', { weapon }) : '';
  });

  private readonly version = computed(() => this.duel().match.version);
  /** What the weapon does. It gives way to news of the battle, until another is chosen. */
  readonly brief = computed(() => {
    const weapon = this.briefed();
    return weapon ? weaponDescription(weapon) : '';
  });
  private readonly briefed = linkedSignal({
    source: () => ({ weapon: this.aiming.choice.weapon(), version: this.version() }),
    computation: ({ weapon }, before): Weapon | null =>
      weapon !== before?.source.weapon ? weapon : null,
  });

  constructor(
    private readonly aiming: Aiming,
    private readonly duel: Signal<Duel>,
  ) {}
}
