import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';

const ROOT = join(__dirname, '../../..');

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !/\.spec\.ts$|\btesting\b/.test(name))
    .map((name) => join(folder, name));

/** Each file that is shipped, with its template if it is a component. */
const SOURCES = ['apps', 'libs']
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name, 'src')))
  .filter((folder) => existsSync(folder) && folder !== __dirname && !folder.includes('e2e'))
  .flatMap(filesIn)
  .map((file) =>
    [file, file.replace(/ts$/, 'html')]
      .filter((each) => existsSync(each))
      .map((each) => readFileSync(each, 'utf8'))
      .join('\n'),
  );

/** An area is used by the files that import it. A table of refusals can be named from anywhere. */
const TABLES = filesIn(join(__dirname, 'en')).flatMap((file) =>
  Object.entries(jest.requireActual<Record<string, { messages?: object }>>(file)).flatMap(
    ([name, exported]) => {
      const imported = new RegExp(`import [^;]*\\b${name}\\b`);
      const users = exported.messages ? SOURCES.filter((text) => imported.test(text)) : SOURCES;
      const messages = Object.entries<string>({ ...(exported.messages ?? exported) });
      return messages.length > 0 ? [{ name, messages, code: users.join('\n') }] : [];
    },
  ),
);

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
    expect.arrayContaining(['connectionText', 'RULES']),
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
