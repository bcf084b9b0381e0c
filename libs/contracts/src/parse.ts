import { accept, refuse, type Checked, type Refusal } from '@battleship/engine';
import { z } from 'zod';
import { printable } from './printable';

const LONGEST_DETAIL = 300;

const faults = new Map<string, (field: string) => Refusal>();

/** Names the refusal for a check in a schema. Zod carries only text, so it is given a token for it. */
export function failsAs(refusalFor: (field: string) => Refusal): { error: string } {
  const error = `fault ${faults.size}`;
  faults.set(error, refusalFor);
  return { error };
}

/** Reads input, or refuses it with the first thing that is wrong and where. */
export function parse<T>(schema: z.ZodType<T>, input: unknown): Checked<T> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return accept(parsed.data);

  const { path = [], message = '' } = parsed.error.issues[0] ?? {};
  const field = path.length > 0 ? printable(z.core.toDotPath(path)) : 'input';
  const detail = printable(
    message.replace(/^Invalid (input|option): /, '').slice(0, LONGEST_DETAIL),
  );
  return faults.get(message)?.(field) ?? refuse('invalid-input', { field, detail });
}
