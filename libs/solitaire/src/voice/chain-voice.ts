import { hintText as t } from '@battleship/words';
import type { Contradiction, Link, Reason, Step } from '../deduce/deduction';
import { opposite } from '../marks/marks';
import { lineName, squareName, squareNames, stretchName, stretchNames } from './names';

/** What is supposed, each thing that would follow, the rule that would break, and the conclusion. */
export function suppositionInWords(square: string, reason: Reason<'supposition'>): string {
  return [
    t(`suppose.${reason.supposed}`, { square }),
    ...reason.chain.map(linkInWords),
    contradictionInWords(reason.contradiction),
    t(`so.${opposite(reason.supposed)}`, { square }),
  ].join(' ');
}

function linkInWords({ reason, squares: settled }: Step<Link>): string {
  const squareList = settled.map(squareName);
  switch (reason.code) {
    case 'corners':
      return t('then.corners', { squareList, ships: squareNames(reason.ships) });
    case 'line-met':
      return t('then.line-met', { squareList, ...lineName(reason.line), total: reason.total });
    case 'line-needs-all':
      return t('then.line-needs-all', { squareList, ...lineName(reason.line) });
    case 'middle-blocked': {
      const { middle, direction } = reason;
      return t('then.middle-blocked', { squareList, middle: squareName(middle), direction });
    }
    case 'only-berths': {
      const berths = stretchNames(reason.berths);
      return t('then.only-berths', { length: reason.length, berths });
    }
  }
}

function contradictionInWords(broken: Contradiction): string {
  switch (broken.code) {
    case 'line-over':
      return t('but.line-over', { ...broken, ...lineName(broken.line) });
    case 'line-short':
      return t('but.line-short', { ...broken, ...lineName(broken.line) });
    case 'middle-stuck':
      return t('but.middle-stuck', { middle: squareName(broken.middle) });
    case 'run-too-long': {
      const { run, taken } = broken;
      const names = { run: stretchName(run), taken: stretchNames(taken) };
      return t('but.run-too-long', { ...names, length: run.length, count: taken.length });
    }
    case 'ship-too-many': {
      const { ships } = broken;
      return t('but.ship-too-many', { ...broken, ships: stretchNames(ships), found: ships.length });
    }
    case 'no-berth': {
      const { places } = broken;
      return t('but.no-berth', { ...broken, places: stretchNames(places), room: places.length });
    }
  }
}
