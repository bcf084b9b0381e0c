import { refuse, type Refusal } from '@battleship/engine';
import { FORMER_CAPTAIN } from '../players/player.entity';
import { areNamesAlike } from './alike-names';
import { isObscene } from './obscene-names';

/** Why a well-formed name may not be used, or `null` if it may. */
export function checkName(name: string): Refusal | null {
  return areNamesAlike(name, FORMER_CAPTAIN) || isObscene(name) ? refuse('name-refused') : null;
}
