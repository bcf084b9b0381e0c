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
  codes ??= [
    'en',
    ...readdirSync(FOLDER)
      .filter((file) => file.endsWith('.json'))
      .map((file) => basename(file, '.json')),
  ];
  return codes;
}

/** What is in a file is left to `languages.spec.ts`, which checks every one that is shipped. */
const hasMessages = (value: unknown): value is Catalogue =>
  typeof value === 'object' && value !== null && 'messages' in value;

function readCatalogue(code: string): Catalogue {
  const file = join(FOLDER, `${code}.json`);
  const parsed: unknown = JSON.parse(readFileSync(file, 'utf8'));
  if (!hasMessages(parsed)) throw new Error(`${file} holds no messages`);
  return parsed;
}

/** The best language for somebody who reads these locales, for a program that runs in Node. */
export function readLanguage(...wanted: readonly string[]): Language {
  const code = chooseLanguage(wanted, languageCodes());
  const catalogue = read.get(code) ?? readCatalogue(code);
  read.set(code, catalogue);
  return languageFor(code, catalogue, wanted);
}
