import type { Refusal } from '@battleship/engine';
import { messageOf } from '@battleship/words';

/** For somebody who wrote the JSON themselves, and so wants to be told where it is wrong. */
export function faultInJson(refusal: Refusal): string {
  const { field, detail } = refusal.input ?? {};
  return [field, detail ?? messageOf(refusal)].filter(Boolean).join(': ');
}
