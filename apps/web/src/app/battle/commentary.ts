import { computed, inject, type Signal } from '@angular/core';
import { hasWeapons } from '@battleship/engine';
import { latestVolleys, volleyInWords } from '@battleship/match-client';
import { arsenalText, battleText as t, listOf } from '@battleship/words';
import type { Duel } from '../match/duel';
import { MatchSession } from '../match/match-session';
import type { Aiming } from './aiming';
import { useInWords } from './weapons/aim-in-words';
import type { WeaponPreview } from './weapons/weapon-preview';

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

/** What a duel's status panel and its Fire button say. */
export class Commentary {
  private readonly session = inject(MatchSession);

  readonly fireLabel = computed(() => {
    const [aim, shots] = [this.aiming.aim(), this.aiming.shots()];
    if (this.aiming.isFiring())
      return t(this.session.link() === 'reconnecting' ? 'unsent' : 'firing');
    const [weapon, use] = [this.aiming.choice.weapon(), this.aiming.use()];
    if (weapon) return use ? useInWords(use, this.aiming.chart()) : arsenalText(`aim.${weapon}`);
    if (shots > 1) return t('fireSalvo', { aimed: aim.length, shots });
    return aim[0] ? t('fireAt', { square: this.aiming.chart().label(aim[0]) }) : t('fire');
  });

  /** A word about the aim, in place of the last shots. */
  readonly brief = computed(() => {
    const [square] = this.aiming.aim();
    return square && this.duel().rival.sector.isClear(square)
      ? arsenalText('knownClear', { square: this.aiming.chart().label(square) })
      : this.preview.brief();
  });

  readonly isMyTurn = computed(() => this.duel().match.turn?.seat === this.duel().me.seat);

  readonly headline = computed(() => {
    const { match, rival } = this.duel();
    if (this.isMyTurn()) return t('turn.own');
    if (match.turn) return rival.ai ? t('turn.ai', { level: rival.ai }) : t('turn.person');
    return t(match.isContested ? 'landing' : 'lastSunk');
  });

  readonly reports = computed<Report[]>(() => {
    const volleys = latestVolleys(this.session.shown(), this.duel().me.seat).map((volley) => ({
      text: volleyInWords(volley),
      struck: volley.code !== 'miss',
    }));
    const lost = this.aiming.lost().map((square) => this.aiming.chart().label(square));
    if (lost.length === 0) return volleys;
    const text = t('marksLost', { count: lost.length, squares: listOf(lost) });
    return [...volleys.slice(-1), { text, struck: true }];
  });

  readonly opening = computed(() => {
    if (!this.isMyTurn()) return t('opening.rival');
    if (hasWeapons(this.duel().match.rules)) return arsenalText('opening');
    return t('opening.own', { shots: this.aiming.shots() });
  });

  constructor(
    private readonly duel: Signal<Duel>,
    private readonly aiming: Aiming,
    private readonly preview: WeaponPreview,
  ) {}
}
