/** Why something was not done: a stable kebab-case code, and a sentence that a player can act on. */
export interface Refusal {
  readonly ok: false;
  readonly code: string;
  readonly message: string;
}

export interface Accepted<T> {
  readonly ok: true;
  readonly value: T;
}

export type Result<T> = Accepted<T> | Refusal;

export function refuse(code: string, message: string): Refusal {
  return { ok: false, code, message };
}

export function accept<T>(value: T): Accepted<T> {
  return { ok: true, value };
}
