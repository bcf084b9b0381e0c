import { accountText } from '@battleship/words';

/** The server names a sign-in in English: "Firefox on Windows", either half alone, or "A program". */
export function deviceName(stored: string): string {
  if (stored === 'A program') return accountText('aProgram');
  const [, browser, system] = /^(.+) on (.+)$/.exec(stored) ?? [];
  return browser && system ? accountText('browserOnSystem', { browser, system }) : stored;
}
