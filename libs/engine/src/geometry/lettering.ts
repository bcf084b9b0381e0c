import type { Lettering } from '@battleship/words';

export type { Lettering };

export const LETTERINGS = ['latin', 'cyrillic'] as const satisfies readonly Lettering[];

/** The Russian game leaves out Ё and Й. No word begins with Ъ, Ы or Ь, so they name no line either. */
const ALPHABETS: Record<Lettering, string> = {
  latin: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  cyrillic: 'АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ',
};

/** A, B, ... Z, AA, AB: only an ocean of enlarged sectors runs past the alphabet's end. */
export function letterAt(index: number, lettering: Lettering): string {
  const alphabet = ALPHABETS[lettering];
  const rounds = Math.floor(index / alphabet.length);
  const before = rounds > 0 ? letterAt(rounds - 1, lettering) : '';
  return before + alphabet.charAt(index % alphabet.length);
}
