import type { Armament, Match, Seat } from '@battleship/engine';
import { terminalWeaponText as t } from '@battleship/words';
import { fitted, line, toned, widthOf, type Line, type Span } from '../../draw/line';
import { weaponWord } from '../typed-words';

/** Enough to tell the weapons apart, and to type. */
const LETTERS_IN_BRIEF = 3;

function entry({ weapon: name, left, isLost }: Armament, isBrief: boolean): Span {
  const weapon = weaponWord(name).slice(0, isBrief ? LETTERS_IN_BRIEF : undefined);
  if (isLost) return toned('quiet', t(isBrief ? 'lostInBrief' : 'lost', { weapon }));
  return { text: t('left', { weapon, left }), tone: left > 0 ? undefined : 'quiet' };
}

/** Such as "You:   airstrike 2  barrage lost  torpedo 0". */
export function arsenal(match: Match, seat: Seat, whose: 'own' | 'enemy', isBrief: boolean): Line {
  const label = toned(whose === 'own' ? 'heading' : 'danger', t(whose));
  const entries = match
    .weaponsOf(seat)
    .flatMap((one) => line(isBrief ? ' ' : '  ', entry(one, isBrief)));
  return line(
    fitted(label, Math.max(widthOf(t('own')), widthOf(t('enemy'))) + 1),
    entries.slice(1),
  );
}
