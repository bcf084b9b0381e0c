import { formatMessage, type Arguments } from '../format';
import { AUDIT, AUDIT_TERMS } from './refusals/audit';
import { CHALLENGES } from './refusals/challenges';
import { INPUT, INPUT_TERMS } from './refusals/input';
import { PUZZLES } from './refusals/puzzles';
import { RULES } from './refusals/rules';
import { SERVER } from './refusals/server';
import { TOURNAMENT_RULES } from './refusals/tournament-rules';
import { TOURNAMENTS } from './refusals/tournaments';
import { WEAPON_RULES } from './refusals/weapons';

/** A key is a refusal's code, and after a dot the variant, where one code has several messages. */
const REFUSALS = {
  ...RULES,
  ...WEAPON_RULES,
  ...AUDIT,
  ...INPUT,
  ...SERVER,
  ...CHALLENGES,
  ...TOURNAMENT_RULES,
  ...TOURNAMENTS,
  ...PUZZLES,
};
const MESSAGES = { ...REFUSALS, ...AUDIT_TERMS, ...INPUT_TERMS };

export type RefusalKey = keyof typeof REFUSALS;
export type PhraseKey = keyof typeof MESSAGES;

/** A message that has not been put into words yet. It is plain data, and can be a parameter itself. */
export interface Phrase {
  readonly key: PhraseKey;
  readonly params?: Readonly<Record<string, string | number | Phrase>>;
}

/** What follows a key in a call: the parameters that its message takes, if it takes any. */
export type PhraseArguments<Key extends PhraseKey> = Arguments<
  (typeof MESSAGES)[Key],
  string | number | Phrase
>;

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

export function messageOf({ key, params = {} }: Phrase, locale?: string): string {
  const values = Object.entries(params).map(([name, value]): [string, string | number] => [
    name,
    typeof value === 'object' ? messageOf(value, locale) : value,
  ]);
  return formatMessage(MESSAGES[key], Object.fromEntries(values), locale);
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
