// How a captain is told of their own duel in a terminal, where a whole salvo must fit on one line.
import { listOf } from '@battleship/words';
import { terminalVoiceText as t } from '@battleship/words/narration';
import { shipName } from '@battleship/words/ships';
import type { RewindCode } from '../narrator/rulings';
import { sinkings, squaresWith } from '../narrator/shots';
import type { Volley } from '../narrator/volleys';

/** Such as "You hit at A4 and sank their Gunboat!" If any shot hit, the misses are left out. */
export function volleyInBrief({ code, by, isLate, isOrdered, impacts }: Volley): string {
  const told = code === 'miss' ? squaresWith(impacts, 'miss') : squaresWith(impacts, 'hit', 'sunk');
  const ships = sinkings(impacts).map(({ ship }) => shipName(ship));
  const struck = ships.length > 0 ? 'sunk' : 'hit';
  const sentence = t(`volley.${isOrdered ? 'ordered' : by}.${code === 'miss' ? 'miss' : struck}`, {
    squares: told.join(' '),
    ships: listOf(ships, 'commas'),
  });
  return [...(isLate ? [t('late')] : []), sentence].join(' ');
}

export function rewindInBrief(code: RewindCode): string {
  return t(`ruling.${code}`);
}
