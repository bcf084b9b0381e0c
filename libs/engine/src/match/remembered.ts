import type { MatchEvent, MemoryHelp } from '../log/events';
import type { Captain } from './captain';
import type { Match } from './match';

/**
 * The person whose finished matches the admiral remembers in this one, if it does. A branch's source
 * holds the very fleet, and bots are rated against an admiral whose strength is fixed.
 */
export function rememberedIn({ policy, branchOfId, captains }: Match): Captain | undefined {
  const isAdmiralsDuel = policy.contest === 'duel' && captains.some(({ ai }) => ai === 'admiral');
  return isAdmiralsDuel && branchOfId === null
    ? captains.find(({ isPerson, isBot }) => isPerson && !isBot)
    : undefined;
}

/**
 * The time by which a match must have finished to be remembered in this one. Once this one is over,
 * it answers for its rematch.
 */
export function rememberedUntil({ outcome, createdAt, updatedAt }: Match): number {
  return outcome ? updatedAt : createdAt;
}

/** The same events, whose finish says how the admiral's memory helped, if it did. */
export function withMemoryHelp(
  events: readonly MatchEvent[],
  memoryHelp: MemoryHelp | null,
): readonly MatchEvent[] {
  if (!memoryHelp) return events;
  return events.map((event) => (event.type === 'MatchFinished' ? { ...event, memoryHelp } : event));
}
