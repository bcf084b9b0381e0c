import { hintText as t, listOf } from '@battleship/words';
import type { Step } from '../deduce/deduction';
import type { Advice, Mistake } from '../hints/advice';
import { suppositionInWords } from './chain-voice';
import { lineName, squareName, squareNames, stretchName, stretchNames } from './names';

/** Such as "Row B already has its 2 ship squares, so B1 and B5 must be water." */
export function hintInWords(advice: Advice): string {
  switch (advice.kind) {
    case 'deduction':
      return stepInWords(advice);
    case 'mistake':
      return mistakeInWords(advice);
    case 'reveal':
      return t(advice.isChoice ? 'choice' : 'reveal', { square: squareName(advice.square) });
    case 'solved':
      return t('solved');
    case 'impossible':
      return t('impossible');
    case 'stopped':
      return t('stopped');
  }
}

function mistakeInWords({ square: at, mark, others, isCertain, because }: Mistake): string {
  const square = squareName(at);
  if (!isCertain) return t('mistake-together', { square, others });
  return [
    t(`mistake.${mark}`, { square }),
    ...(because ? [stepInWords(because)] : []),
    ...(others > 0 ? [t('more-mistakes', { others })] : []),
  ].join(' ');
}

function stepInWords({ reason, mark, squares: settled }: Step): string {
  const squareList = settled.map(squareName);
  switch (reason.code) {
    case 'line-met':
      if (reason.total === 0) return t('line-empty', lineName(reason.line));
      return t('line-met', { squareList, ...reason, ...lineName(reason.line) });
    case 'line-needs-all':
      return t('line-needs-all', { squareList, ...reason, ...lineName(reason.line) });
    case 'given-end':
      return t('given-end', { squareList, given: squareName(reason.given), is: reason.is });
    case 'round-given':
      return t('round-given', { squareList, given: squareName(reason.given), is: reason.is });
    case 'middle-blocked': {
      const { water, direction } = reason;
      const middle = squareName(reason.middle);
      if (!water) return t('middle-by-edge', { squareList, middle });
      return t('middle-by-water', { squareList, middle, direction, water: squareName(water) });
    }
    case 'corners':
      return t('corners', { squareList, ships: squareNames(reason.ships) });
    case 'full-length':
      return t('full-length', {
        squareList,
        run: stretchName(reason.run),
        length: reason.run.length,
      });
    case 'middle-total': {
      const middle = squareName(reason.middle);
      return t('middle-total', { squareList, ...reason, ...lineName(reason.line), middle });
    }
    case 'must-grow':
      return t('must-grow', {
        squareList,
        run: stretchName(reason.run),
        length: reason.run.length,
      });
    case 'too-long':
      return t('too-long', { squareList, length: reason.length, longest: reason.longest });
    case 'only-berths': {
      const berths = stretchNames(reason.berths);
      return t(`only-berths.${mark}`, {
        squareList,
        ...reason,
        berths,
        count: reason.berths.length,
      });
    }
    case 'every-berth': {
      const berths = stretchNames(reason.berths, 'or');
      return t(`every-berth.${mark}`, {
        squareList,
        ...reason,
        berths,
        count: reason.berths.length,
      });
    }
    case 'starves-line': {
      const corners = squareNames(reason.corners);
      return t('starves-line', { squareList, ...reason, ...lineName(reason.line), corners });
    }
    case 'nothing-fits':
      return t('nothing-fits', { squareList, lengths: listOf(reason.lengths.map(String)) });
    case 'supposition':
      return suppositionInWords(listOf(squareList), reason);
  }
}
