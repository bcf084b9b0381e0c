import type { OwnLayouts } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { lastLayoutsOf } from './last-layouts';
import { MOST_SAVED, savedLayoutsOf } from './saved-layouts';

export async function layoutsOf(manager: EntityManager, playerId: string): Promise<OwnLayouts> {
  return {
    saved: await savedLayoutsOf(manager, playerId),
    last: await lastLayoutsOf(manager, playerId),
    limit: MOST_SAVED,
  };
}
