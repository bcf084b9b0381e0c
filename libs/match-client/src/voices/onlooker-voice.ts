// How those who watch are told of a match: with every captain called by name.
import type { Match, Seat } from '@battleship/engine';
import { listOf, onlookerText as t, sideName, useText } from '@battleship/words';
import { shotMoment, useMoment, type Moment } from '../narrator/moments';
import type { ShotEvent } from '../narrator/shots';
import type { Situation } from '../narrator/situation';
import type { UseEvent } from '../narrator/uses';
import { partsOf } from './use-parts';

/** Whose a seat was at that version, or is now. */
export type NameOf = (seat: Seat, version?: number) => string;

export interface Announcement {
  readonly headline: string;
  /** What to do about it, or nothing. */
  readonly detail: string;
}

/** A line for a list, with no full stop: "Red hits Blue at Q12". */
export function momentInWords(moment: Moment, nameOf: NameOf): string {
  const { seat, version } = moment;
  const name = nameOf(seat, version);
  switch (moment.code) {
    case 'miss':
    case 'hit':
    case 'sunk': {
      const shot = { name, square: moment.square, ship: moment.code === 'sunk' ? moment.ship : '' };
      if (moment.target === null) return t(`line.hunt.${moment.code}`, shot);
      const inTime = moment.isOrdered
        ? (`line.ordered.${moment.code}` as const)
        : (`line.${moment.code}` as const);
      return t(moment.isLate ? `line.late.${moment.code}` : inTime, {
        ...shot,
        target: nameOf(moment.target, version),
      });
    }
    case 'weapon': {
      const { outcome, hits, ...use } = partsOf(moment);
      const told = { ...use, hits: listOf(hits), count: hits.length };
      return useText(`line.${outcome}`, { ...told, name, target: nameOf(moment.target, version) });
    }
    case 'skipped':
    case 'resigned':
    case 'gave-up':
      return t(`line.${moment.code}`, { name });
    case 'removed':
    case 'replaced':
    case 'taken-over':
      return t(`line.${moment.code}`, { ai: nameOf(seat), name: nameOf(seat, version - 1) });
  }
}

/** The line for one shot, which was fired in this match. */
export function shotInWords(match: Match, shot: ShotEvent, nameOf: NameOf): string {
  return momentInWords(shotMoment(match, shot), nameOf);
}

/** The same where it stands alone, as a sentence. */
export function shotInASentence(match: Match, shot: ShotEvent, nameOf: NameOf): string {
  return t('sentence', { line: shotInWords(match, shot, nameOf) });
}

/** The line for a whole use of a weapon: "Red’s torpedo from A1 hits Blue at A4". */
export function useInWords(
  match: Match,
  use: UseEvent,
  shots: readonly ShotEvent[],
  nameOf: NameOf,
): string {
  return momentInWords(useMoment(match, use, shots), nameOf);
}

/** The same where it stands alone, as a sentence. */
export function useInASentence(
  match: Match,
  use: UseEvent,
  shots: readonly ShotEvent[],
  nameOf: NameOf,
): string {
  return t('sentence', { line: useInWords(match, use, shots, nameOf) });
}

export function situationInWords(situation: Situation, nameOf: NameOf): Announcement {
  switch (situation.code) {
    case 'landing':
    case 'last-sunk':
      return { headline: t(`headline.${situation.code}`), detail: '' };
    case 'gathering':
    case 'only-ais':
    case 'all-away':
    case 'no-contest':
      return { headline: t(`headline.${situation.code}`), detail: t(`detail.${situation.code}`) };
    case 'placing':
    case 'placing-away': {
      const names = listOf(situation.seats.map((seat) => nameOf(seat)));
      return { headline: t('headline.placing'), detail: t(`detail.${situation.code}`, { names }) };
    }
    case 'paused': {
      const { seat } = situation;
      const detail =
        seat === null ? t('detail.paused') : t('detail.paused-by', { name: nameOf(seat) });
      return { headline: t('headline.paused'), detail };
    }
    case 'to-fire':
      return { headline: t('headline.to-fire', { name: nameOf(situation.seat) }), detail: '' };
    case 'fires-again':
    case 'away':
      return {
        headline: t(`headline.${situation.code}`, { name: nameOf(situation.seat) }),
        detail: t(`detail.${situation.code}`),
      };
    case 'won':
    case 'side-won':
      return {
        headline: t('headline.won', {
          name: situation.code === 'won' ? nameOf(situation.seat) : sideName(situation.side),
        }),
        detail: t(situation.isRoomClosed ? 'detail.won-last' : 'detail.won'),
      };
  }
}
