import type { Memory } from '@battleship/ai';
import {
  rememberedIn,
  rememberedUntil,
  withMemoryHelp,
  type Match,
  type MatchEvent,
  type MatchLog,
} from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { logFault } from '../../ground/log';
import { AiPool } from '../ai/ai-pool';
import type { Searches } from '../ai/searches';
import { PastMatches, type Recollection } from './past-matches';

const LIVE_MATCHES = 5000;

const dealsFleet = ({ type }: MatchEvent): boolean =>
  type === 'PlacementStarted' || type === 'RematchStarted';

/**
 * Brings the admiral what it remembers of a person: to hide by, to aim by, and to own up to at the
 * finish. Nothing is stored for it, and it is never read inside a write.
 */
@Injectable()
export class AdmiralsMemory {
  private readonly byMatch = new LRUCache<string, Recollection & { readonly playerId: string }>({
    max: LIVE_MATCHES,
  });

  constructor(
    private readonly pastMatches: PastMatches,
    private readonly ai: AiPool,
  ) {}

  /** What it aims by in a live match. That is read once, and again only after a merge or a ruling. */
  async in(matchId: string, match: Match): Promise<Memory> {
    const playerId = rememberedIn(match)?.playerId;
    if (!playerId) return [];
    const kept = this.byMatch.get(matchId);
    if (kept?.playerId === playerId && !kept.isStale()) return kept.memory;
    const read = await this.recall(playerId, match, match.previousId);
    this.byMatch.set(matchId, { ...read, playerId });
    return read.memory;
  }

  /**
   * Only a decision shows whether it deals the admiral's fleet, in this match or in its rematch. If it
   * does, this gives `searches` the memory to hide by, and says that the decision must be made again.
   */
  async brief(
    searches: Searches,
    matchId: string,
    events: readonly MatchEvent[],
    after: Match,
  ): Promise<boolean> {
    const playerId = events.some(dealsFleet) && rememberedIn(after)?.playerId;
    if (!playerId || searches.remembers) return false;
    const { memory } = await this.recall(playerId, after, matchId);
    if (memory.length > 0) searches.remember(memory);
    return searches.remembers;
  }

  /** A decision's events. If they finish the match, they say how memory helped. */
  async ownUp(matchId: string, before: MatchLog, after: MatchLog): Promise<readonly MatchEvent[]> {
    const events = after.since(before.version);
    if (before.match.outcome || !after.match.outcome || !after.match.hasFired) return events;
    const memory = await this.in(matchId, before.match);
    this.byMatch.delete(matchId);
    if (memory.length === 0) return events;
    try {
      return withMemoryHelp(events, await this.ai.memoryHelpIn(after, memory));
    } catch (error) {
      // The last shot of a match matters more than this remark on it.
      logFault(`match ${matchId}`, error);
      return events;
    }
  }

  private recall(playerId: string, match: Match, previousId: string | null): Promise<Recollection> {
    const until = rememberedUntil(match);
    return this.pastMatches.of({ playerId, rules: match.rules, until, previousId });
  }
}
