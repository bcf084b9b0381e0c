import type { Match } from '@battleship/engine';
import { In, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { deliver, removeItems } from '../inbox/delivery';
import { InboxRow } from '../inbox/inbox.entity';
import type { Recipient } from '../inbox/recipients';

/** A call is the inbox item that asks a captain to a slow match. They have one for each at most. */
type Call = 'turn' | 'reminder';

function callsTo(matchId: string, playerId?: string): FindOptionsWhere<InboxRow> {
  return { subject: matchId, type: In(['turn', 'reminder']), ...(playerId && { playerId }) };
}

export function isCalled(
  manager: EntityManager,
  matchId: string,
  playerId: string,
): Promise<boolean> {
  return manager.existsBy(InboxRow, callsTo(matchId, playerId));
}

/** Part of a write: from one captain's inbox, or from both. */
export function retractCalls(
  manager: EntityManager,
  matchId: string,
  playerId?: string,
): Promise<void> {
  return removeItems(manager, callsTo(matchId, playerId));
}

/** Part of a write. */
export async function call(
  manager: EntityManager,
  { playerId, otherId }: Recipient,
  { type, matchId, match, at }: { type: Call; matchId: string; match: Match; at: number },
): Promise<void> {
  const phase = match.phase === 'placement' ? 'placement' : 'battle';
  await retractCalls(manager, matchId, playerId);
  await deliver(manager, playerId, { type, subject: matchId, matchId, phase, at, otherId });
}
