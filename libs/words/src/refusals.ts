import type { Lettering } from './catalogue';
import type { refusal } from './en/refusals';
import { type Arguments, formatMessage } from './format';
import { currentLettering, messageIn } from './language';

export type { RefusalKey } from './en/refusals';
export type PhraseKey = keyof typeof refusal;

/** A square's label in each lettering, of which the reader is given theirs. */
export type Lettered = Readonly<Record<Lettering, string>>;

type Param = string | number | Phrase | Lettered;

/** A message that has not been put into words yet. It is plain data, and can be a parameter itself. */
export interface Phrase {
  readonly key: PhraseKey;
  readonly params?: Readonly<Record<string, Param>>;
}

/** What follows a key in a call: the parameters that its message takes, if it takes any. */
export type PhraseArguments<Key extends PhraseKey> = Arguments<(typeof refusal)[Key], Param, Param>;

/** Why something was not done: a stable kebab-case code, and a sentence that a player can act on. */
export interface WordedRefusal {
  readonly ok: false;
  readonly code: string;
  readonly message: string;
  /** Of bad input, for a programmer: the path of the field, which is empty for the whole. */
  readonly field?: string;
  /** The same: what the schema expected there, where the message does not say. */
  readonly detail?: string;
  /** With `hunt-not-over`: the date of the hunt that has to be finished first. */
  readonly date?: string;
}

function textOf(value: Phrase | Lettered): string {
  return 'key' in value ? messageOf(value) : value[currentLettering()];
}

export function messageOf({ key, params = {} }: Phrase): string {
  const values = Object.entries(params).map(([name, value]): [string, string | number] => [
    name,
    typeof value === 'object' ? textOf(value) : value,
  ]);
  return formatMessage(messageIn('refusal', key), Object.fromEntries(values));
}

interface Accepted<T> {
  readonly ok: true;
  readonly value: T;
}

type Coded = Phrase & { readonly ok: false; readonly code: string };

/** Puts a refusal into words. What was not refused passes as it is. */
export function inWords(outcome: Coded): WordedRefusal;
export function inWords(outcome: Coded | null): WordedRefusal | null;
export function inWords<T>(outcome: Accepted<T> | Coded): Accepted<T> | WordedRefusal;
export function inWords(outcome: Coded | Accepted<unknown> | null): unknown {
  if (outcome?.ok !== false) return outcome;
  return { ok: false, code: outcome.code, message: messageOf(outcome) };
}
