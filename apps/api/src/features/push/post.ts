import { request, type RequestOptions } from 'node:https';
import type { RequestDetails } from 'web-push';

/** What a push service said or, with no status, why it said nothing. */
export interface Answer {
  readonly status?: number;
  readonly retryAfter?: string;
  readonly failure?: string;
}

/**
 * Posts a message, and hangs up as soon as it has the status and headers, so no reply can be too long.
 * It follows no redirect, and never rejects. web-push's own sender reads a whole reply, and has a time
 * limit only for silence.
 */
export function post(
  { endpoint, method, headers, body }: RequestDetails,
  { signal, lookup }: Pick<RequestOptions, 'signal' | 'lookup'>,
): Promise<Answer> {
  return new Promise((resolve) => {
    request(new URL(endpoint), { method, headers, signal, lookup }, (response) => {
      resolve({ status: response.statusCode, retryAfter: response.headers['retry-after'] });
      response.destroy();
    })
      .on('error', ({ code, name }: NodeJS.ErrnoException) => resolve({ failure: code ?? name }))
      // A reply that switches protocols ends the request with neither of the above.
      .on('close', () => resolve({ failure: 'closed' }))
      .end(body);
  });
}

/** The time that a `Retry-After` names, as seconds from now or as a date. */
export function retryTime(header: string, now: number): number | null {
  const time = /^\d+$/.test(header) ? now + Number(header) * 1000 : Date.parse(header);
  return Number.isNaN(time) ? null : time;
}
