import {
  accept,
  phrase,
  refuse,
  type Checked,
  type Phrase,
  type Refusal,
} from '@battleship/engine';
import { z } from 'zod';
import { printable } from './printable';

const LONGEST_DETAIL = 300;

const faults = new Map<string, (field: Phrase) => Refusal>();

/**
 * Names the refusal for a check in a schema, given what a person calls the field. Zod carries only
 * text, so it is given a token for it.
 */
export function failsAs(refusalFor: (field: Phrase) => Refusal): { error: string } {
  const error = `fault ${faults.size}`;
  faults.set(error, refusalFor);
  return { error };
}

function plainRefusal(issue: z.core.$ZodIssue | undefined, field: Phrase): Refusal {
  return issue?.code === 'too_big' && issue.origin === 'string'
    ? refuse('invalid-input.too-long', { field, max: Number(issue.maximum) })
    : refuse('invalid-input', { field });
}

/**
 * Reads input, or refuses it for the first thing that is wrong. The sentence is for a player. The
 * field's path and the schema's own words go beside it, for a programmer.
 */
export function parse<T>(schema: z.ZodType<T>, input: unknown): Checked<T> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return accept(parsed.data);

  const [issue] = parsed.error.issues;
  const { path = [], message = '' } = issue ?? {};
  const label = phrase('field', { key: path.findLast((key) => typeof key === 'string') ?? '' });
  const field = printable(z.core.toDotPath(path));
  const named = faults.get(message)?.(label);
  if (named) return { ...named, input: { field } };
  const detail = printable(
    message.replace(/^Invalid (input|option): /, '').slice(0, LONGEST_DETAIL),
  );
  return { ...plainRefusal(issue, label), input: { field, detail } };
}
