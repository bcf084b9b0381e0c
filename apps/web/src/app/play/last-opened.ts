import { Remembered } from '../remembered';
import { booleanIn, fieldsOf, textIn } from '../stored-values';

/** The last match that was opened against the AI, and the request for it as JSON. */
export function lastOpenedIn(key: string): Remembered<{ id: string; request: string }> {
  return new Remembered('localStorage', key, (stored) => {
    const was = fieldsOf(stored);
    const [id, request] = [textIn(was.id), textIn(was.request)];
    return id === undefined || request === undefined ? undefined : { id, request };
  });
}

/** Whether Home should wait for this device's matches before it shows Play, which they would move. */
export const hasUnfinished = new Remembered('localStorage', 'battleship.unfinished', booleanIn);

/** Whether a match has ever been kept on this device, after which its owner is no newcomer. */
export const hasPlayedHere = new Remembered('localStorage', 'battleship.played', booleanIn);
