import { nameKey } from '@battleship/contracts';
import unhomoglyph from 'unhomoglyph';

/** How a name looks as it is written, and in small letters. Names that share either are alike. */
export interface LookKeys {
  readonly lookKey: string;
  readonly lowerLookKey: string;
}

/** The skeleton of UTS 39: each character is replaced by the one that it can be mistaken for. */
function skeleton(text: string): string {
  return unhomoglyph(text.normalize('NFD')).normalize('NFD');
}

/**
 * Case does not make another name, but it changes the look: "I" passes for "l", and "i" does not.
 * One key for both would take Ilya for Liya.
 */
export function lookKeysOf(name: string): LookKeys {
  return {
    lookKey: skeleton(nameKey(skeleton(name))),
    lowerLookKey: skeleton(nameKey(name)),
  };
}

/** Whether two names are the same, or could be mistaken for each other on a screen. */
export function areNamesAlike(one: string, other: string): boolean {
  const [a, b] = [lookKeysOf(one), lookKeysOf(other)];
  return a.lookKey === b.lookKey || a.lowerLookKey === b.lowerLookKey;
}
