import type { BestRun } from '@battleship/contracts';
import { accept, type Checked } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { NOT_SIGNED_IN } from '../../ground/refusals';
import { findPlayer } from '../../identity/players/find-players';
import { BestRunRow } from './drill.entity';

export async function bestScoreOf(
  manager: EntityManager,
  playerId: string,
): Promise<number | null> {
  return (await manager.findOneBy(BestRunRow, { playerId }))?.score ?? null;
}

async function keepGreater(
  manager: EntityManager,
  playerId: string,
  score: number,
): Promise<number> {
  const best = await bestScoreOf(manager, playerId);
  if (best !== null && best >= score) return best;
  await manager.upsert(BestRunRow, { playerId, score }, ['playerId']);
  return score;
}

/** Part of a write. A run is played on the device and its score is private, so it is taken on trust. */
export async function reportRun(
  manager: EntityManager,
  callerId: string,
  score: number,
): Promise<Checked<BestRun>> {
  // They may have been merged or erased since the request was let in.
  const player = await findPlayer(manager, callerId);
  if (!player) return NOT_SIGNED_IN;
  return accept({ bestScore: await keepGreater(manager, player.id, score) });
}

export async function mergeBestRuns(
  manager: EntityManager,
  from: string,
  to: string,
): Promise<void> {
  const brought = await bestScoreOf(manager, from);
  if (brought === null) return;
  await manager.delete(BestRunRow, { playerId: from });
  await keepGreater(manager, to, brought);
}
