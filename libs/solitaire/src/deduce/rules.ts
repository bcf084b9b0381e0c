import type { Rule } from './deduction';
import { givenEnd, middleBlocked, roundGiven } from './easy/givens';
import { lineMet, lineNeedsAll } from './easy/lines';
import { corners, fullLength } from './easy/ships';
import { supposition } from './hard/supposition';
import type { Level } from './level';
import { mustGrow, tooLong } from './medium/lengths';
import { everyBerth, nothingFits, onlyBerths } from './medium/places';
import { middleTotal, starvesLine } from './medium/totals';

/**
 * Each level's rules, in the order in which a hint tries them. A rule is asked only once those before it
 * have nothing to add. Changing what they settle changes the daily puzzles.
 */
export const RULES: Readonly<Record<Level, readonly Rule[]>> = {
  easy: [givenEnd, roundGiven, lineMet, middleBlocked, corners, lineNeedsAll, fullLength],
  medium: [middleTotal, tooLong, mustGrow, onlyBerths, everyBerth, starvesLine, nothingFits],
  hard: [supposition],
};
