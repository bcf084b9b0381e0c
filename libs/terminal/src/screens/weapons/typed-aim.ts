import {
  accept,
  DIRECTIONS,
  exampleSquare,
  nearerEnd,
  parseSquare,
  torpedoDirections,
  WEAPONS,
  worded,
  type Chart,
  type Direction,
  type Result,
  type Square,
  type Weapon,
  type WeaponAim,
} from '@battleship/engine';
import { inWords, terminalWeaponText as t } from '@battleship/words';
import { begunBy, directionWord, weaponWord } from '../typed-words';

/** One letter is a square's, so a name needs two. */
const WORD = /\p{L}{2,}/gu;
const FILLERS = ['at', 'from', 'on'];
/** After a whole square, one letter is enough for a direction: `strafe c4 d`. */
const INITIAL =
  /^(?<square>\p{L}+\P{L}*\d+|\d+\P{L}*\p{L}+(?=\P{L}))[^\p{L}\d]*(?<initial>\p{L})$/u;

function tidy(typed: string): string {
  const text = typed.normalize('NFKC').toLowerCase();
  return text.replace(/air[\s-]+strike/, 'airstrike');
}

const weaponsBegunBy = (word: string): Weapon[] => begunBy(word, WEAPONS, weaponWord);
const directionsBegunBy = (word: string): Direction[] => begunBy(word, DIRECTIONS, directionWord);

/** A Latin keyboard spells some of a Cyrillic chart's letters out, as in `zh5`. */
function isChartLetter(word: string, chart: Chart): boolean {
  const isName = weaponsBegunBy(word).length + directionsBegunBy(word).length > 0;
  return !isName && parseSquare(`${word} ${chart.numbers[0] ?? ''}`, chart).ok;
}

/** An entry that would use this weapon. */
export function exampleAim(weapon: Weapon, chart: Chart): string {
  const square = weapon === 'torpedo' ? chart.label(chart.square(1, 0)) : exampleSquare(chart);
  const direction = weapon === 'strafe' ? [directionWord('down')] : [];
  return [weaponWord(weapon), square, ...direction].join(' ');
}

/** The first weapon that an entry names, in full or by its first letters. */
export function weaponIn(typed: string): Weapon | undefined {
  return (tidy(typed).match(WORD) ?? []).flatMap(weaponsBegunBy)[0];
}

/** What an entry has besides a square. */
export function wordsIn(typed: string, chart: Chart): string[] {
  return (tidy(typed).match(WORD) ?? []).filter((word) => !isChartLetter(word, chart));
}

/** From the side of the chart there is only one way in. From a corner the rules ask for it. */
function torpedoAt(square: Square, chart: Chart): Result<WeaponAim> {
  const [direction, other] = torpedoDirections(square, chart.size);
  if (direction) return accept({ weapon: 'torpedo', square, ...(!other && { direction }) });
  const end = (way: Direction): string => chart.label(nearerEnd(square, way, chart.size));
  return worded('not-an-edge', t('inland', { across: end('across'), down: end('down') }));
}

/** Reads an entry that names this weapon, with its square and any direction, in any order. */
export function parseAim(typed: string, weapon: Weapon, chart: Chart): Result<WeaponAim> {
  const example = exampleAim(weapon, chart);
  const words = wordsIn(typed, chart).filter((word) => !FILLERS.includes(word));
  const rest = tidy(typed)
    .replace(WORD, (word) => (isChartLetter(word, chart) ? word : ' '))
    .replace(/^[\s,:;.-]+|[\s,:;.!-]+$/g, '');
  const { square: label = rest, initial } = INITIAL.exec(rest)?.groups ?? {};
  if (initial) words.push(initial);

  const directions = words.flatMap(directionsBegunBy);
  if (directions.length > 1 || words.length > directions.length + 1)
    return worded('invalid-aim', t('oneAtATime', { example }));
  if (label === '') return worded('square-missing', t('noSquare', { example }));
  const square = inWords(parseSquare(label, chart));
  if (!square.ok) return square;
  const [direction] = directions;
  if (direction) return accept({ weapon, square: square.value, direction });
  return weapon === 'torpedo'
    ? torpedoAt(square.value, chart)
    : accept({ weapon, square: square.value });
}
