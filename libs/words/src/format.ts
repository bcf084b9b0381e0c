import type { GetICUArgs } from '@schummar/icu-type-parser';
import { type Formats, type Formatters, IntlMessageFormat } from 'intl-messageformat';
import { shipName } from './en/ships';

/** The catalogue's language, for plurals and lists. The reader's locale decides dates and numbers. */
const LANGUAGE = 'en-GB';

type Values = Readonly<Record<string, string | number>>;

type Params<Message extends string, Value> = GetICUArgs<
  Message,
  { ICUArgument: Value; ICUNumberArgument: number; ICUDateArgument: number }
>;

/** What follows a key in a call: the parameters that its message names, if it names any. */
export type Arguments<
  Message extends string,
  Value = string | number,
> = Message extends `${string}{${string}`
  ? [params: Params<Message, Value> & Readonly<Record<string, Value>>]
  : [params?: undefined];

/** Styles that a message can name, as in `{until, date, utc}`. */
const FORMATS: Partial<Formats> = {
  number: { tenths: { minimumFractionDigits: 1, maximumFractionDigits: 1 } },
  date: { utc: { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' } },
};

/** Parameters that hold a ship's name as it is logged. */
const SHIP_PARAMS = ['ship', 'otherShip'];

const compiled = new Map<string, IntlMessageFormat>();

/** Making a formatter is far slower than using one. */
function memoised<Options, Made>(
  make: (options?: Options) => Made,
): (_: unknown, options?: Options) => Made {
  const made = new Map<string, Made>();
  return (_, options) => {
    const key = JSON.stringify(options);
    const formatter = made.get(key) ?? make(options);
    made.set(key, formatter);
    return formatter;
  };
}

function formattersFor(locale?: string): Formatters {
  return {
    getNumberFormat: memoised((options?: object) => new Intl.NumberFormat(locale, options)),
    getDateTimeFormat: memoised((options?: object) => new Intl.DateTimeFormat(locale, options)),
    getPluralRules: memoised((options?: object) => new Intl.PluralRules(LANGUAGE, options)),
  };
}

function compile(message: string, locale?: string): IntlMessageFormat {
  const key = `${locale ?? ''} ${message}`;
  const format =
    compiled.get(key) ??
    new IntlMessageFormat(message, LANGUAGE, FORMATS, {
      formatters: formattersFor(locale),
      // Without a closing tag, as in "fire <square>", angle brackets are only text.
      ignoreTag: !message.includes('</'),
    });
  compiled.set(key, format);
  return format;
}

function withShipNames(params: Values): Values {
  const values = { ...params };
  for (const name of SHIP_PARAMS) {
    if (typeof values[name] === 'string') values[name] = shipName(values[name]);
  }
  return values;
}

/** Fills in an ICU message. Without a locale, dates and numbers follow the browser or the terminal. */
export function formatMessage(message: string, params: Values = {}, locale?: string): string {
  if (!message.includes('{')) return message;
  return String(compile(message, locale).format(withShipNames(params)));
}

/** A stretch of a message, and the tag that stands round it, if one does. Tags do not nest. */
export interface Span {
  readonly text: string;
  readonly tag?: string;
}

/** Fills in a message with tags. Only the message is parsed, so a parameter can never add a tag. */
export function formatSpans(message: string, params: Values = {}, locale?: string): Span[] {
  const tags = [...message.matchAll(/<\/(\w+)>/g)].map(
    ([, tag = '']): [string, (inside: (string | Span)[]) => Span] => [
      tag,
      (inside) => ({ tag, text: inside.filter((part) => typeof part === 'string').join('') }),
    ],
  );
  return compile(message, locale)
    .formatToParts<Span>({ ...withShipNames(params), ...Object.fromEntries(tags) })
    .map(({ value }) => (typeof value === 'string' ? { text: value } : value));
}

const LIST_STYLES = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  commas: { type: 'unit', style: 'short' },
} as const;

const listFormat = memoised(
  (options?: Intl.ListFormatOptions) => new Intl.ListFormat(LANGUAGE, options),
);

/** "A, B and C", "A, B or C", or "A, B, C". */
export function listOf(
  items: readonly string[],
  joinedBy: keyof typeof LIST_STYLES = 'and',
): string {
  return listFormat(LANGUAGE, LIST_STYLES[joinedBy]).format(items);
}
