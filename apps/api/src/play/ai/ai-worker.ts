import {
  hideFleet,
  playBatch,
  reviewMatch,
  type Batch,
  type BatchResult,
  type Review,
} from '@battleship/ai';
import {
  fleetFits,
  type AiLevel,
  type Layout,
  type LayoutRules,
  type MatchEvent,
} from '@battleship/engine';
import { workerData } from 'piscina';
import { secureRandom } from '../../ground/secure-random';
import { lowerThread } from './lower-thread';

if (typeof workerData === 'number') lowerThread(workerData);

export { chooseMove } from '@battleship/ai';
export { pairSwiss } from '@battleship/tournament';

export function playArena(batch: Batch): BatchResult {
  return playBatch(batch, () => performance.now());
}

/** With a level, a layout as that AI hides it. With none, whether the fleet fits at all. */
export interface SearchRequest {
  readonly rules: LayoutRules;
  readonly level: AiLevel | null;
}

export function search({ rules, level }: SearchRequest): Layout | boolean {
  return level ? hideFleet(level, rules, secureRandom) : fleetFits(rules);
}

export interface ReviewRequest {
  readonly events: readonly MatchEvent[];
  /** Shared memory, in which the thread keeps the percentage that is done. */
  readonly percent: Int32Array;
}

export function review({ events, percent }: ReviewRequest): Review {
  return reviewMatch(events, (share) => Atomics.store(percent, 0, Math.floor(100 * share)));
}
