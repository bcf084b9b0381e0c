import type { GetICUArgs } from '@schummar/icu-type-parser';
import { type Formats, type Formatters, IntlMessageFormat } from 'intl-messageformat';
import { currentLanguage } from './language';
import { listOf } from './lists';
import { memoised } from './memoised';
import { shipParams } from './ships';

type Values = Readonly<Record<string, string | number | readonly string[]>>;

type Params<Message extends string, Value> = GetICUArgs<
  Message,
  { ICUArgument: Value; ICUNumberArgument: number; ICUDateArgument: number }
>;

/** The parameters of a message that take an array. */
type Lists<Message extends string, Name = 'shipList' | 'squareList'> = Name extends string
  ? Message extends `${string}{${Name}}${string}`
    ? Name
    : never
  : never;

/** What follows a key in a call: the parameters that its message names, if it names any. */
export type Arguments<
  Message extends string,
  Value = string | number,
  Spare = Value | readonly string[],
> = Message extends `${string}{${'shipList' | 'squareList'}}${string}`
  ? [
      params: Omit<Params<Message, Value>, Lists<Message>> &
        Record<Lists<Message>, readonly string[]> &
        Values,
    ]
  : Message extends `${string}{${string}`
    ? [params: Params<Message, Value> & Readonly<Record<string, Spare>>]
    : [params?: undefined];

/** Styles that a message can name, as in `{until, date, utc}`. */
const FORMATS: Partial<Formats> = {
  number: { tenths: { minimumFractionDigits: 1, maximumFractionDigits: 1 } },
  date: { utc: { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' } },
};

/** Parameters that hold ships' names as they are logged. */
export const SHIP_PARAMS = ['ship', 'otherShip', 'shipList'];

const numberFormat = memoised((locale, options?: object) => new Intl.NumberFormat(locale, options));
const dateFormatIn = memoised(
  (locale, options?: object) => new Intl.DateTimeFormat(locale, options),
);
const pluralRules = memoised((locale, options?: object) => new Intl.PluralRules(locale, options));

/** Writes dates as the reader does. Ask for it each time, since the language can change. */
export function dateFormat(options?: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return dateFormatIn(currentLanguage().readerLocale, options);
}

/** They ask for the language as they are used, so that a message is compiled once for all readers. */
const formatters: Formatters = {
  getNumberFormat: (_, options) => numberFormat(currentLanguage().readerLocale, options),
  getDateTimeFormat: (_, options) => dateFormat(options),
  getPluralRules: (_, options) => pluralRules(currentLanguage().locale, options),
};

const compiled = new Map<string, IntlMessageFormat>();

function compile(message: string): IntlMessageFormat {
  const format =
    compiled.get(message) ??
    new IntlMessageFormat(message, 'en', FORMATS, {
      formatters,
      // Without a closing tag, as in "fire <square>", angle brackets are only text.
      ignoreTag: !message.includes('</'),
    });
  compiled.set(message, format);
  return format;
}

/** Adds what a sentence may have to agree with: a ship's forms, and the length of a list. */
function withForms(params: Values): Record<string, string | number> {
  const values: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(params)) {
    if (typeof value !== 'number' && SHIP_PARAMS.includes(name))
      Object.assign(values, shipParams(name, [value].flat()));
    else if (typeof value === 'object')
      Object.assign(values, { [name]: listOf(value), [`${name}_count`]: value.length });
    else values[name] = value;
  }
  return values;
}

/** Fills in an ICU message of the reader's language. */
export function formatMessage(message: string, params: Values = {}): string {
  if (!message.includes('{')) return message;
  return String(compile(message).format(withForms(params)));
}

/** A stretch of a message, and the tag that stands round it, if one does. Tags do not nest. */
export interface Span {
  readonly text: string;
  readonly tag?: string;
}

/** Fills in a message with tags. Only the message is parsed, so a parameter can never add a tag. */
export function formatSpans(message: string, params: Values = {}): Span[] {
  const tags = [...message.matchAll(/<\/(\w+)>/g)].map(
    ([, tag = '']): [string, (inside: (string | Span)[]) => Span] => [
      tag,
      (inside) => ({ tag, text: inside.filter((part) => typeof part === 'string').join('') }),
    ],
  );
  return compile(message)
    .formatToParts<Span>({ ...withForms(params), ...Object.fromEntries(tags) })
    .map(({ value }) => (typeof value === 'string' ? { text: value } : value));
}
