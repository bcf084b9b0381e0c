import { playBatch, reviewMatch, type Batch, type BatchResult, type Review } from '@battleship/ai';
import type { MatchEvent } from '@battleship/engine';

export { chooseMove } from '@battleship/ai';

export function playArena(batch: Batch): BatchResult {
  return playBatch(batch, () => performance.now());
}

export interface ReviewRequest {
  readonly events: readonly MatchEvent[];
  /** Shared memory, in which the thread keeps the percentage that is done. */
  readonly percent: Int32Array;
}

export function review({ events, percent }: ReviewRequest): Review {
  return reviewMatch(events, (share) => Atomics.store(percent, 0, Math.floor(100 * share)));
}
