import { nameKey } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import { dictionary } from '@zxcvbn-ts/language-common';

const COMMONEST = new Set([...dictionary['passwords-common'], 'battleship', 'battleships']);
/** The list leaves out one short piece said over and over, as zxcvbn finds those by pattern. */
const REPETITION = /^(.{1,4})\1+$/su;
const RUNS = ['01234567890', '09876543210', 'abcdefghijklmnopqrstuvwxyz', 'qwertyuiop'];

/** Why a password of a legal length may not be used, or `null` if it may. */
export function checkPassword(password: string, name: string): Refusal | null {
  const lower = password.toLowerCase();
  const isWeak =
    COMMONEST.has(lower) ||
    REPETITION.test(lower) ||
    RUNS.some((run) => run.includes(lower)) ||
    nameKey(password) === nameKey(name);
  return isWeak ? refuse('weak-password') : null;
}
