import { IntlMessageFormat } from 'intl-messageformat';
import { BUILT_IN } from './built-in';
import { languageCodes, readLanguage } from './files';
import { SHIP_PARAMS } from './format';

type Part = ReturnType<IntlMessageFormat['getAst']>[number];

const flat = (messages): Map<string, string> =>
  new Map(
    Object.entries<object>(messages).flatMap(([area, texts]) =>
      Object.entries(texts).map(([key, text]) => [`${area}/${key}`, text]),
    ),
  );

const ENGLISH = flat(BUILT_IN.messages);

const within = (part: Part): Part[] => [
  part,
  ...('options' in part ? Object.values(part.options).flatMap(({ value }) => value) : []).flatMap(
    within,
  ),
  ...('children' in part ? part.children : []).flatMap(within),
];

/** Every parameter and tag of a message, however deep. */
const partsOf = (message: string) =>
  new IntlMessageFormat(message, 'en', {}, { ignoreTag: !message.includes('</') })
    .getAst()
    .flatMap(within)
    .filter((part) => part.type !== 0 && 'value' in part);

/** `ship_the` is a form of `ship`. */
const namesIn = (message: string): string[] =>
  [
    ...new Set(
      partsOf(message).map((part) =>
        'children' in part ? `<${part.value}>` : part.value.replace(/_.*/, ''),
      ),
    ),
  ].sort();

/** What a `select` on each parameter tells apart, other than a ship's forms. */
const choicesIn = (message: string): string[] =>
  partsOf(message).flatMap((part) =>
    'options' in part && !('pluralType' in part) && !part.value.includes('_')
      ? Object.keys(part.options).map((option) => `${part.value}: ${option}`)
      : [],
  );

it('has the six languages', () => {
  expect(languageCodes()).toEqual(expect.arrayContaining(['de', 'en', 'es', 'fr', 'pt', 'ru']));
});

describe.each(languageCodes().filter((code) => code !== 'en'))('%s', (code) => {
  const { name, locale, lettering, ships, messages } = readLanguage(code);
  const texts = flat(messages);
  const forms = Object.keys(ships['other']);

  /** What `check` finds in each message, given the English too. */
  const faults = (check: (text: string, english: string) => string[]): string[] =>
    [...texts]
      .filter(([key]) => ENGLISH.has(key))
      .flatMap(([key, text]) => {
        try {
          return check(text, ENGLISH.get(key)).map((fault) => `${key}: ${fault}`);
        } catch (error) {
          return [`${key}: ${error}`];
        }
      });

  it('names itself, its locale and its lettering', () => {
    expect(name).toMatch(/\p{L}/u);
    expect(new Intl.Locale(locale).language).toBe(code);
    expect(['latin', 'cyrillic']).toContain(lettering);
  });

  it('lacks no message', () => {
    expect([...ENGLISH.keys()].filter((key) => !texts.get(key))).toEqual([]);
  });

  it('has no message that the English lacks', () => {
    expect([...texts.keys()].filter((key) => !ENGLISH.has(key))).toEqual([]);
  });

  it('has the parameters and tags of the English', () => {
    const differing = (text, english) => {
      const [found, wanted] = [namesIn(text).join(), namesIn(english).join()];
      return found === wanted ? [] : [`has ${found} for ${wanted}`];
    };
    expect(faults(differing)).toEqual([]);
  });

  it('tells apart every case that the English does', () => {
    const lacking = (text, english) =>
      choicesIn(english).filter((choice) => !choicesIn(text).includes(choice));
    expect(faults(lacking)).toEqual([]);
  });

  it('has each form of plural that a count up to a thousand needs', () => {
    const rules = new Intl.PluralRules(locale);
    const counts = Array.from({ length: 1001 }, (_, count) => count);
    const lacking = (text) =>
      partsOf(text).flatMap((part) => {
        if (!('pluralType' in part) || part.pluralType !== 'cardinal') return [];
        // One that says the same of any count has no plain forms, as in `=0 {None} other {Ships: #}`.
        if (Object.keys(part.options).every((option) => /^=|^other$/.test(option))) return [];
        const needed = counts.filter((count) => !(`=${count}` in part.options));
        return [...new Set(needed.map((count) => rules.select(count)))].filter(
          (form) => !(form in part.options),
        );
      });
    expect(faults(lacking)).toEqual([]);
  });

  it('has every ship in the same forms', () => {
    expect(Object.keys(ships).sort()).toEqual(Object.keys(BUILT_IN.ships).sort());
    expect(forms).toContain('name');
    for (const ship of Object.values(ships)) expect(Object.keys(ship)).toEqual(forms);
  });

  it('asks only for forms that its ships have', () => {
    const known = SHIP_PARAMS.flatMap((param) =>
      [...forms, 'count'].filter((form) => form !== 'name').map((form) => `${param}_${form}`),
    ).concat('squareList_count');
    const unknown = (text) =>
      partsOf(text)
        .map(({ value }) => value)
        .filter((value) => value.includes('_') && !known.includes(value));
    expect(faults(unknown)).toEqual([]);
  });

  it('has no straight apostrophe where ICU would take it as an escape', () => {
    expect(faults((text) => text.match(/'[{}<#']/g) ?? [])).toEqual([]);
  });
});
