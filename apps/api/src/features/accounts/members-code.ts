import { nameKey, type SiteSettings } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import { isSameSecret } from '../../identity/sessions/secrets';

/** It is read out in a classroom or copied from a notice, so case, spaces and hyphens do not matter. */
const plain = (code: string): string => nameKey(code).replace(/\p{Pd}/gu, '');

/** Why somebody who gave this code may not sign up, if they may not. */
export function checkMembersCode(
  given: string | undefined,
  { membersCode }: SiteSettings,
): Refusal | null {
  if (membersCode === null || (given && isSameSecret(plain(given), plain(membersCode))))
    return null;
  return refuse(given ? 'wrong-members-code' : 'wrong-members-code.missing');
}
