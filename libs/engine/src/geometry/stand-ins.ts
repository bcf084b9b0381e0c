import type { Lettering } from './lettering';

/**
 * What may be typed for each of a chart's letters on a keyboard that lacks it: a letter that looks
 * the same or, failing that, one that sounds the same or has the same key. A stand-in that is listed
 * under two letters is never guessed at, and the first of each list is what to type instead.
 */
const STAND_INS: Record<Lettering, Readonly<Record<string, string>>> = {
  // Cyrillic, then Greek. Ф and И sound like F and I, but are on the keys marked A and B. Б is left
  // out, as it would suggest that letters go by their order, and so that В is C.
  latin: {
    A: 'А Ф Α',
    B: 'В И Β',
    C: 'С',
    D: 'Д Δ',
    E: 'Е Ε',
    F: 'ЭФ Ф Φ',
    G: 'Г Γ',
    H: 'Н Η',
    I: 'АЙ И І Ι',
    J: 'Ж Ј',
    K: 'К Κ',
    L: 'Л Λ',
    M: 'М Μ',
    N: 'ЭН Ν',
    O: 'О Ο',
    P: 'Р Ρ',
    Q: 'Й',
    R: 'ЭР',
    S: 'ЭС Ѕ Σ',
    T: 'Т Τ',
    U: 'Ю',
    V: 'ВИ',
    W: 'Ц',
    X: 'Х Χ',
    Y: 'У Υ',
    Z: 'З Ζ',
  },
  // Latin, then Greek. B and P sound like Б and П, but look like В and Р.
  cyrillic: {
    А: 'A Α',
    Б: 'BE B',
    В: 'V B Β',
    Г: 'G Γ',
    Д: 'D Δ',
    Е: 'E Ε',
    Ж: 'ZH',
    З: 'Z Ζ',
    И: 'I І Ι',
    К: 'K Κ',
    Л: 'L Λ',
    М: 'M Μ',
    Н: 'N H Η',
    О: 'O Ο',
    П: 'PE P Π',
    Р: 'R P Ρ',
    С: 'S C',
    Т: 'T Τ',
    У: 'U Y Υ',
    Ф: 'F Φ',
    Х: 'X KH Χ',
    Ц: 'TS',
    Ч: 'CH',
    Ш: 'SH',
    Щ: 'SHCH',
    Э: 'EH',
    Ю: 'YU',
    Я: 'YA',
  },
};

/** The ways to type a label with stand-ins, the plainest first. */
export function standInsFor(label: string, lettering: Lettering): string[] {
  if (label === '') return [''];
  const rests = standInsFor(label.slice(1), lettering);
  const firsts = STAND_INS[lettering][label.charAt(0)]?.split(' ') ?? [];
  return firsts.flatMap((first) => rests.map((rest) => first + rest));
}

/** The letters of a whole alphabet for which these capitals stand in. */
export function lettersStoodFor(typed: string, lettering: Lettering): string[] {
  return Object.keys(STAND_INS[lettering]).filter((letter) =>
    standInsFor(letter, lettering).includes(typed),
  );
}
