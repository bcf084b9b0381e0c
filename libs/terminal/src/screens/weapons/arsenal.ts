import type { Armament, Match, Seat } from '@battleship/engine';
import { terminalWeaponText as t } from '@battleship/words';
import { fitted, line, toned, type Line, type Span } from '../../draw/line';

const LABEL = 7;
/** Enough to tell the weapons apart, and to type. */
const LETTERS_IN_BRIEF = 3;

function entry({ weapon: name, left, isLost }: Armament, isBrief: boolean): Span {
  const weapon = isBrief ? name.slice(0, LETTERS_IN_BRIEF) : name;
  if (isLost) return toned('quiet', t(isBrief ? 'lostInBrief' : 'lost', { weapon }));
  return { text: t('left', { weapon, left }), tone: left > 0 ? undefined : 'quiet' };
}

/** Such as "You:   airstrike 2  barrage lost  torpedo 0". */
export function arsenal(match: Match, seat: Seat, whose: 'own' | 'enemy', isBrief: boolean): Line {
  const label = toned(whose === 'own' ? 'heading' : 'danger', t(whose));
  const entries = match
    .weaponsOf(seat)
    .flatMap((one) => line(isBrief ? ' ' : '  ', entry(one, isBrief)));
  return line(fitted(label, LABEL), entries.slice(1));
}
