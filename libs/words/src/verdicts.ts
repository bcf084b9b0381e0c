import type { verdict } from './en/verdicts';
import { type Arguments, formatMessage } from './format';
import { messageIn } from './language';

type Messages = typeof verdict;

/** One sentence of a review's summary, as a code with the parameters that its message takes. */
export type Verdict = {
  [Key in keyof Messages]: { readonly key: Key; readonly params: Arguments<Messages[Key]>[0] };
}[keyof Messages];

export function verdictInWords({ key, params }: Verdict): string {
  return formatMessage(messageIn('verdict', key), params);
}
