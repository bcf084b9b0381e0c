import * as z from 'zod/mini';
import { Remembered } from '../remembered';

/** The last match that was opened against the AI, and the request for it as JSON. */
export function lastOpenedIn(key: string): Remembered<{ id: string; request: string }> {
  return new Remembered('localStorage', key, z.object({ id: z.string(), request: z.string() }));
}

/** Whether Home should wait for this device's matches before it shows Play, which they would move. */
export const hasUnfinished = new Remembered('localStorage', 'battleship.unfinished', z.boolean());
