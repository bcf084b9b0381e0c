import {
  duelFigures,
  hideFleet,
  OPEN_MINDED,
  playBatch,
  playDuels,
  playSeries,
  reviewMatch,
  shotsToClear,
  type Batch,
  type BatchResult,
  type DuelBatch,
  type DuelResult,
  type Memory,
  type Review,
  type SeatFigures,
  type SeriesBatch,
  type SeriesResult,
} from '@battleship/ai';
import {
  fleetFits,
  HUNT_RULES,
  seededRandom,
  type AiLevel,
  type Layout,
  type LayoutRules,
  type MatchEvent,
  type Seat,
} from '@battleship/engine';
import { workerData } from 'piscina';
import { secureRandom } from '../../ground/secure-random';
import { lowerThread } from './lower-thread';

if (typeof workerData === 'number') lowerThread(workerData);

export { chooseMove, memoryHelpIn } from '@battleship/ai';
export { pairSwiss } from '@battleship/tournament';

export function playArena(batch: Batch): BatchResult {
  return playBatch(batch, () => performance.now());
}

export function playArenaDuels(batch: DuelBatch): DuelResult[] {
  return playDuels(batch, () => performance.now());
}

export function playArenaSeries(batch: SeriesBatch): SeriesResult[] {
  return playSeries(batch, () => performance.now());
}

/** With a level, a layout as that AI hides it. With none, whether the fleet fits at all. */
export interface SearchRequest {
  readonly rules: LayoutRules;
  readonly level: AiLevel | null;
  readonly memory?: Memory;
}

export function search({ rules, level, memory }: SearchRequest): Layout | boolean {
  return level ? hideFleet(level, rules, secureRandom, memory) : fleetFits(rules);
}

export interface AdmiralsHunt {
  readonly layout: Layout;
  readonly seed: number;
}

/**
 * The shots that the admiral needs for a day's fleet, which it knows to be dealt at random. It is
 * told only what each of them did.
 */
export function huntAsAdmiral({ layout, seed }: AdmiralsHunt): number {
  return shotsToClear(OPEN_MINDED, HUNT_RULES, layout, seededRandom(seed));
}

export interface ReviewRequest {
  readonly events: readonly MatchEvent[];
  /** Shared memory, in which the thread keeps the percentage that is done. */
  readonly percent: Int32Array;
}

export function review({ events, percent }: ReviewRequest): Review {
  return reviewMatch(events, (share) => Atomics.store(percent, 0, Math.floor(100 * share)));
}

export interface FiguresRequest {
  readonly events: readonly MatchEvent[];
  readonly seats: readonly Seat[];
}

export function figures({ events, seats }: FiguresRequest): SeatFigures[] {
  return duelFigures(events, seats);
}
