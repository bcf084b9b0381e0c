import type { GetICUArgs } from '@schummar/icu-type-parser';
import { type Formats, type Formatters, IntlMessageFormat } from 'intl-messageformat';
import { shipName } from './en/ships';

/** The catalogue's language, which decides plurals. The reader's locale decides dates and numbers. */
const LANGUAGE = 'en';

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
      ignoreTag: true,
    });
  compiled.set(key, format);
  return format;
}

/** Fills in an ICU message. Without a locale, dates and numbers follow the browser or the terminal. */
export function formatMessage(message: string, params: Values = {}, locale?: string): string {
  if (!message.includes('{')) return message;
  const values = { ...params };
  for (const name of SHIP_PARAMS) {
    if (typeof values[name] === 'string') values[name] = shipName(values[name]);
  }
  return String(compile(message, locale).format(values));
}
