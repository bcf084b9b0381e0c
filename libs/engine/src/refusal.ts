import type {
  Phrase,
  PhraseArguments,
  PhraseKey,
  RefusalKey,
  WordedRefusal,
} from '@battleship/words';

export type { Phrase, WordedRefusal };

/** Why something was not done, as a code with parameters. `inWords` gives its sentence. */
export interface Refusal extends Phrase {
  readonly ok: false;
  /** Stable, and documented for programs. */
  readonly code: string;
  /** Where input did not fit its schema. It is never part of the sentence. */
  readonly input?: Pick<WordedRefusal, 'field' | 'detail'>;
  readonly date?: WordedRefusal['date'];
}

export interface Accepted<T> {
  readonly ok: true;
  readonly value: T;
}

/** What the rules or the server decide. */
export type Checked<T> = Accepted<T> | Refusal;

/** What a client is answered: a refusal has been put into words by then. */
export type Result<T> = Accepted<T> | WordedRefusal;

export function phrase<Key extends PhraseKey>(key: Key, ...[params]: PhraseArguments<Key>): Phrase {
  return params ? { key, params } : { key };
}

/** The code is the key up to its dot: `not-allowed.host` is one way to say `not-allowed`. */
export function refuse<Key extends RefusalKey>(key: Key, ...params: PhraseArguments<Key>): Refusal {
  return { ok: false, code: key.replace(/\..*/, ''), ...phrase(key, ...params) };
}

/** A refusal that a screen or a client has put into words itself. */
export function worded(code: string, message: string): WordedRefusal {
  return { ok: false, code, message };
}

export function accept<T>(value: T): Accepted<T> {
  return { ok: true, value };
}
