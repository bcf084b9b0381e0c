import type { Language } from '@battleship/words';
import { readLanguage } from '@battleship/words/files';

/** What says how a terminal's user reads. */
export interface Surroundings {
  readonly env: NodeJS.ProcessEnv;
  /** The system's own locale, on Windows, where no variable need be set. */
  readonly windowsLocale?: string;
  /** Whether a program writes its input or reads its output. */
  readonly isPiped: boolean;
}

/** `unknown` may well be UTF-8, as the C locale often is in a container, but does not say so. */
export type Charset = 'utf-8' | 'unknown' | 'other';

const C_LOCALE = /^(C|POSIX)(\.|$)/;

/** `pt_BR.UTF-8` as `pt-BR`. */
export const tagOf = (locale: string): string => locale.replace(/[.@].*/, '').replaceAll('_', '-');

export function charsetOf({ env, windowsLocale, isPiped }: Surroundings): Charset {
  const locale = [env.LC_ALL, env.LC_CTYPE, env.LANG].find(Boolean);
  // Windows's console takes any text, but whatever reads a pipe there guesses at a code page.
  if (!locale) return windowsLocale && isPiped ? 'unknown' : 'utf-8';
  if (/utf-?8/i.test(locale)) return 'utf-8';
  return C_LOCALE.test(locale) ? 'unknown' : 'other';
}

/** In gettext's order, by which `LANGUAGE` comes first, but counts for nothing in the C locale. */
function localesOf({ env, windowsLocale }: Surroundings): string[] {
  const locale = [env.LC_ALL, env.LC_MESSAGES, env.LANG, windowsLocale].find(Boolean);
  if (!locale || C_LOCALE.test(locale)) return [];
  return [...(env.LANGUAGE?.split(':') ?? []), locale].map(tagOf);
}

/**
 * The language that was asked for, or else the locale's, if the terminal is known to have its letters.
 * A script gets English, so that its squares mean the same on every machine.
 */
export function languageOf(surroundings: Surroundings, asked?: string): Language {
  const charset = charsetOf(surroundings);
  const locales = localesOf(surroundings);
  if (asked === undefined && surroundings.isPiped) return readLanguage('en');
  if (asked === undefined) return readLanguage(...(charset === 'utf-8' ? [] : ['en']), ...locales);
  const language = readLanguage(asked, ...locales);
  if (charset === 'other' && language.code !== 'en')
    throw new Error(`The language ${language.code} needs a UTF-8 locale. Try LC_ALL=C.UTF-8.`);
  return language;
}
