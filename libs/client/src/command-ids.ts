import type { Result } from '@battleship/engine';

/** Somebody who tries again does so soon. Later, the same request means another match. */
const REMEMBERED_MS = 2 * 60_000;

/** By request, the ids of those that may have been carried out, though no answer said so. */
const unanswered = new Map<string, { readonly commandId: string; readonly at: number }>();

/** `crypto.randomUUID` is missing on plain http, as on a home network; this is not. */
export function newCommandId(): string {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}

/** Sends a request under a new id or, if the very same one has just gone unanswered, under that one's. */
export async function underCommandId<T>(
  request: unknown,
  send: (commandId: string) => Promise<Result<T>>,
): Promise<Result<T>> {
  for (const [key, { at }] of unanswered)
    if (performance.now() - at > REMEMBERED_MS) unanswered.delete(key);
  const key = JSON.stringify(request);
  const commandId = unanswered.get(key)?.commandId ?? newCommandId();
  unanswered.delete(key);
  const reply = await send(commandId);
  if (!reply.ok && ['unreachable', 'server-fault'].includes(reply.code))
    unanswered.set(key, { commandId, at: performance.now() });
  return reply;
}
