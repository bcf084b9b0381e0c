import type * as ENGLISH from './en';

/** The English messages, from which every key and parameter takes its type. */
export type Areas = typeof ENGLISH;

/** A ship's `name`, and whatever else the language's sentences need of it, such as `gender` or a case. */
export type ShipForms = Readonly<Record<string, string>>;

/** The alphabet along a chart's edge. */
export type Lettering = 'latin' | 'cyrillic';

/** What a language's file holds. */
export interface Catalogue {
  /** What the language calls itself. */
  readonly name: string;
  /** The variety in which it is written, which decides plurals and lists. */
  readonly locale: string;
  readonly lettering: Lettering;
  readonly ships: Readonly<Record<string, ShipForms>>;
  /** By area, and then by key. */
  readonly messages: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

/** A catalogue as one person reads it. */
export interface Language extends Catalogue {
  /** Such as `es`, which is also the name of its file. */
  readonly code: string;
  /** The reader's own variety, such as `es-MX`, which decides dates and numbers. */
  readonly readerLocale: string;
}
