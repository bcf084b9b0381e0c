import type { MatchLog } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { readEvents } from './event-store';
import { DamagedLog, StoredLog } from './stored-log';

/** Straight from the database, so that no live match is pushed out of `MatchCache`. `null` if it is damaged. */
export async function readLog(manager: EntityManager, matchId: string): Promise<MatchLog | null> {
  try {
    const stored = new StoredLog();
    stored.add(await readEvents(manager, matchId, 0));
    return stored.log;
  } catch (error) {
    if (error instanceof DamagedLog) return null;
    throw error;
  }
}
