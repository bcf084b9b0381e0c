// What a player types is understood in their language, and in English.
import type { Direction, Weapon } from '@battleship/engine';
import { terminalText as t, terminalWeaponText } from '@battleship/words';

/** The letters of the Russian layout, and those that QWERTY has on the same keys. */
const JCUKEN = 'йцукенгшщзфывапролдячсмить';
const QWERTY = 'qwertyuiopasdfghjklzxcvbnm';

/** Without what a keyboard may add or lack: case, accents, full-width forms and outer space. */
export function bare(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').trim().toLowerCase();
}

/** The keys that were pressed, by their Latin letters in lower case. A terminal sends only characters. */
export function keysOf(text = ''): string {
  const letters = Array.from(text.normalize('NFKC').trim().toLowerCase());
  return letters.map((letter) => QWERTY[JCUKEN.indexOf(letter)] ?? letter).join('');
}

export const directionWord = (direction: Direction): string => t(`typed.${direction}`);

export const weaponWord = (weapon: Weapon): string => terminalWeaponText(`typed.${weapon}`);

export function meansResign(typed: string): boolean {
  return keysOf(typed) === 'resign' || bare(typed) === bare(t('typed.resign'));
}

/** The name that was typed in full, as it is or as the player's language has it. */
export function namedBy<Name extends string>(
  typed: string,
  names: readonly Name[],
  wordFor: (name: Name) => string,
): Name | undefined {
  const word = bare(typed);
  return names.find((name) => name === word) ?? names.find((name) => bare(wordFor(name)) === word);
}

/** The names that begin so in English or, if none does, in the player's language. */
export function begunBy<Name extends string>(
  typed: string,
  names: readonly Name[],
  wordFor: (name: Name) => string,
): Name[] {
  const start = bare(typed);
  const inEnglish = names.filter((name) => name.startsWith(start));
  if (inEnglish.length > 0) return inEnglish;
  return names.filter((name) => bare(wordFor(name)).startsWith(start));
}
