import { rememberedIn, replay, type MatchEvent, type MemoryHelp } from '@battleship/engine';
import { howMemoryHelped } from './how-memory-helped';
import type { Memory } from './past-match';

/** Plain data, so that it can be sent to another thread. */
export interface HelpRequest {
  /** A finished duel, as an onlooker sees it. */
  readonly events: readonly MatchEvent[];
  /** What the admiral aimed by. */
  readonly memory: Memory;
}

/** What the finish of this duel should say of the admiral's memory, if anything. */
export function memoryHelpIn({ events, memory }: HelpRequest): MemoryHelp | null {
  const match = replay(events);
  const sector = rememberedIn(match)?.sector;
  if (!sector?.layout) return null;
  const shots = sector.impacts.map(({ square }) => square);
  return howMemoryHelped(memory, match.rules, sector.layout, shots);
}
