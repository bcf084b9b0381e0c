import { refuse, type Refusal } from '@battleship/engine';
import { FORMER_CAPTAIN, inLanguage, playerName } from '@battleship/words';
import { languageCodes, readLanguage } from '@battleship/words/files';
import { areNamesAlike } from './alike-names';
import { isObscene } from './obscene-names';

/** Whether it could be taken for an erased player's, by a reader of any language. */
function passesForErased(name: string): boolean {
  return languageCodes().some((code) =>
    areNamesAlike(
      name,
      inLanguage(readLanguage(code), () => playerName(FORMER_CAPTAIN)),
    ),
  );
}

/** Why a well-formed name may not be used, or `null` if it may. */
export function checkName(name: string): Refusal | null {
  return passesForErased(name) || isObscene(name) ? refuse('name-refused') : null;
}
