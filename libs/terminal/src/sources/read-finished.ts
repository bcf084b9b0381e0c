import { readMatchFile } from '@battleship/contracts';
import { MatchLog } from '@battleship/engine';

/** `null` unless it is a match's file, and true to the rules. */
export function readFinished(bytes: Uint8Array): MatchLog | null {
  const file = readMatchFile(bytes);
  return file.ok ? MatchLog.of(file.value.events) : null;
}
