import { createHash } from 'node:crypto';
import { randomId } from '@battleship/engine';
import { secureRandom } from '../../ground/secure-random';

/** A request that is sent again under the same command id names the same thing, and so makes one. */
export function idFor(playerId: string, purpose: string, commandId?: string): string {
  if (commandId === undefined) return randomId(secureRandom);
  const digest = createHash('sha256').update(`${playerId} ${purpose} ${commandId}`).digest();
  let at = 0;
  return randomId(() => digest.readUInt8(at++) / 256);
}
