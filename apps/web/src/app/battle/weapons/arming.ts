import { computed, effect, inject, type Signal } from '@angular/core';
import { checkArmed, type Weapon } from '@battleship/engine';
import { messageOf } from '@battleship/words';
import { isSettling } from '../../inbox/settling';
import type { Duel } from '../../match/duel';
import { MatchSession } from '../../match/match-session';
import { Sound } from '../../sound/sound';
import type { Aiming } from '../aiming';

/** Taking a weapon in hand, turning it and putting it away. */
export class Arming {
  private readonly session = inject(MatchSession);
  private readonly sound = inject(Sound);

  readonly weapons = computed(() => this.shown().match.weaponsOf(this.shown().me.seat));
  /** The picker is just above Fire, and a finger that slips from one to the other must spend nothing. */
  readonly isJustChosen = isSettling(() => this.aiming.choice.weapon() ?? '');

  constructor(
    private readonly aiming: Aiming,
    private readonly shown: Signal<Duel>,
  ) {
    // A weapon that sinks in hand takes its aim with it, or Fire would send a plain shot there.
    effect(() => {
      const [{ match, me }, weapon] = [shown(), aiming.choice.weapon()];
      const refusal = weapon && checkArmed(match, me.seat, weapon);
      if (!refusal) return;
      aiming.choice.weapon.set(null);
      aiming.marked.set([]);
      aiming.problem.set(messageOf(refusal));
    });
  }

  /** With `null`, it is a plain shot again. The aim stays where it is. */
  take(weapon: Weapon | null): void {
    const { aiming } = this;
    this.session.skipAhead();
    const refusal = weapon && checkArmed(this.session.live().match, this.shown().me.seat, weapon);
    if (refusal) {
      aiming.problem.set(messageOf(refusal));
      return;
    }
    if (!aiming.choice.weapon()) aiming.marked.set(aiming.aim());
    if (weapon) this.sound.play('arm');
    aiming.choice.weapon.set(weapon);
    aiming.checkUse();
  }

  /** The next that has uses left, and after the last a plain shot. */
  takeNext(): void {
    this.session.skipAhead();
    const usable = this.session
      .live()
      .match.weaponsOf(this.shown().me.seat)
      .flatMap(({ weapon, left }) => (left > 0 ? [weapon] : []));
    const now = usable.findIndex((weapon) => weapon === this.aiming.choice.weapon());
    this.take(usable[now + 1] ?? null);
  }

  putAway(): void {
    if (this.aiming.choice.weapon()) this.take(null);
  }

  rotate(): void {
    if (!this.aiming.choice.canRotate()) return;
    this.aiming.choice.rotate();
    this.aiming.checkUse();
  }
}
