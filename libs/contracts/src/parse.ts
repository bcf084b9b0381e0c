import { accept, refuse, type Result } from '@battleship/engine';
import { z } from 'zod';

const LONGEST_MESSAGE = 300;

/** Reads input, or refuses it with the first thing that is wrong and where. */
export function parse<T>(schema: z.ZodType<T>, input: unknown): Result<T> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return accept(parsed.data);

  const { path = [], message = 'is wrong' } = parsed.error.issues[0] ?? {};
  const field = path.length > 0 ? z.core.toDotPath(path) : 'input';
  // This library's own messages continue a sentence; zod's start one.
  const fault = /^\p{Ll}/u.test(message)
    ? message
    : `is not valid: ${message.replace(/^Invalid (input|option): /, '')}`;
  return refuse('invalid-input', `The ${field} ${fault.slice(0, LONGEST_MESSAGE)}.`);
}
