import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import * as ENGLISH from './en';

const ROOT = join(__dirname, '../../..');

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !/\.spec\.ts$|\btesting\b/.test(name))
    .map((name) => join(folder, name));

/** Each file that is shipped, with its template if it is a component. */
const SOURCES = ['apps', 'libs']
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name, 'src')))
  .filter((folder) => existsSync(folder) && !folder.includes('e2e'))
  .flatMap(filesIn)
  .filter((file) => !/words.src.(en|admin)\b/.test(file))
  .map((file) =>
    [file, file.replace(/ts$/, 'html')]
      .filter((each) => existsSync(each))
      .map((each) => readFileSync(each, 'utf8'))
      .join('\n'),
  );

const importersOf = (name: string): string =>
  SOURCES.filter((text) => new RegExp(`import [^;]*\\b${name}\\b`).test(text)).join('\n');

const ADMIN = filesIn(join(__dirname, 'admin')).flatMap((file) =>
  Object.entries(jest.requireActual<Record<string, { messages: object }>>(file)),
);

/** An area is used by the files that import it. Refusals and verdicts are codes, named from anywhere. */
const TABLES = [
  ...Object.entries(ENGLISH).map(([name, messages]) => ({
    name,
    messages: Object.entries<string>(messages),
    code: ['refusal', 'verdict'].includes(name) ? SOURCES.join('\n') : importersOf(`${name}Text`),
  })),
  ...ADMIN.map(([name, { messages }]) => ({
    name,
    messages: Object.entries<string>({ ...messages }),
    code: importersOf(name),
  })),
];

/** A key is named whole, or as one of a family, by what comes before or after a dot: `phase.${phase}`. */
function isNamed(key: string, code: string): boolean {
  const dots = [...key.matchAll(/\./g)].map(({ index }) => index);
  const families = dots.flatMap((dot) => [`\`${key.slice(0, dot)}.\${`, `}${key.slice(dot)}\``]);
  return [`'${key}'`, ...families].some((name) => code.includes(name));
}

function faultIn(message: string): string | undefined {
  const hasTags = message.includes('</');
  try {
    new IntlMessageFormat(message, 'en', {}, { ignoreTag: !hasTags });
  } catch (error) {
    return String(error);
  }
  if (hasTags && /<\w+>[^<]*<\w+>/.test(message)) return 'A tag is inside another.';
  if (/<(\w+)>.*\{\1[,}]|\{(\w+)[,}].*<\2>/s.test(message)) return 'A tag has a parameter’s name.';
  return undefined;
}

it('finds the areas and the refusals', () => {
  expect(TABLES.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['connection', 'refusal', 'adminText']),
  );
});

describe.each(TABLES)('$name', ({ messages, code }) => {
  it('holds only well-formed ICU messages', () => {
    const faults = messages.map(([key, message]) => ({ key, fault: faultIn(message) }));
    expect(faults.filter(({ fault }) => fault)).toEqual([]);
  });

  it('holds no message that nothing uses', () => {
    expect(messages.map(([key]) => key).filter((key) => !isNamed(key, code))).toEqual([]);
  });
});
