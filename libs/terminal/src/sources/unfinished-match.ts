import type { DuelPresetName, MatchEvent, MatchLog } from '@battleship/engine';

export const UNFINISHED_FILE = { format: 'battleship-unfinished', version: 1 } as const;

/** A battle against the AI that was left. Its log is whole, with both fleets. */
export interface UnfinishedMatch {
  readonly preset: DuelPresetName;
  readonly log: MatchLog;
  readonly hasCheated: boolean;
}

export function unfinishedFile(events: readonly MatchEvent[], hasCheated: boolean): string {
  return JSON.stringify({ ...UNFINISHED_FILE, hasCheated, events });
}
