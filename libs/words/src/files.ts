import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BUILT_IN } from './built-in';
import type { Catalogue, Language } from './catalogue';
import { chooseLanguage, languageFor } from './choose';

/** Beside this file in the source, and beside the bundle in a build. */
const FOLDER = join(__dirname, 'languages');

const read = new Map<string, Catalogue>([['en', BUILT_IN]]);
let codes: readonly string[] | undefined;

/** English, and a language for each file. */
export function languageCodes(): readonly string[] {
  codes ??= ['en', ...readdirSync(FOLDER).map((file) => basename(file, '.json'))];
  return codes;
}

/** The best language for somebody who reads these locales, for a program that runs in Node. */
export function readLanguage(...wanted: readonly string[]): Language {
  const code = chooseLanguage(wanted, languageCodes());
  const catalogue: Catalogue =
    read.get(code) ?? JSON.parse(readFileSync(join(FOLDER, `${code}.json`), 'utf8'));
  read.set(code, catalogue);
  return languageFor(code, catalogue, wanted);
}
