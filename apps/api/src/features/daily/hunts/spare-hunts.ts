import { refuse } from '@battleship/engine';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { Clock } from '../../../ground/clock';
import { throwIf } from '../../../ground/refusals';
import { Database } from '../../../ground/storage/database';
import { stepThrough } from '../../../ground/tasks/in-steps';
import { TaskKind } from '../../../ground/tasks/task-kind';
import { Tasks } from '../../../ground/tasks/tasks';
import { SYSTEM } from '../../../play/commands/contexts';
import { MatchesService } from '../../../play/commands/matches.service';
import { HuntRow } from '../../../play/read-models/hunt.entity';
import { findOwnHunt } from './own-hunts';

const CLOSE_SPARES = new TaskKind('close-spare-hunts', z.object({ matchIds: z.array(z.string()) }));
/** Before any other task, such as the one that gives the account the guest's seats. */
const FIRST_OF_ALL = 0;
/** Long enough that a hunt whose log is damaged, and so cannot be closed, costs little. */
const AGAIN_AFTER_MS = 60_000;

const IS_NO_SPARE = refuse('nothing-to-do.superseded');

/** A player's unfinished hunts of dates for which they have another that is unfinished or counts, latest first. */
async function clashingIdsOf(manager: EntityManager, playerId: string): Promise<string[]> {
  const rows = await manager.query<{ id: string }[]>(
    `SELECT h.match_id AS id FROM hunts h WHERE h.player_id = $1 AND h.ending IS NULL AND EXISTS (
       SELECT 1 FROM hunts o WHERE o.player_id = h.player_id AND o.date = h.date
         AND o.match_id <> h.match_id AND (o.ending IS NULL OR o.counts))
     ORDER BY h.date DESC`,
    [playerId],
  );
  return rows.map(({ id }) => id);
}

/** Part of a write after which a player may have two hunts of one date. */
export async function scheduleClosingSpares(
  manager: EntityManager,
  playerId: string,
): Promise<void> {
  const matchIds = await clashingIdsOf(manager, playerId);
  if (matchIds.length > 0)
    await CLOSE_SPARES.schedule(manager, playerId, { dueAt: FIRST_OF_ALL, data: { matchIds } });
}

/**
 * Closes each unfinished hunt that is not its player's own one of that date. That shows no fleet.
 * Which one is their own is decided in the write that closes the other, so whatever they do to either
 * until then is as if they had done it before the merge: one that they give up is the one that counts.
 */
@Injectable()
export class SpareHunts implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly tasks: Tasks,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.tasks.register(CLOSE_SPARES, async ({ subject: playerId, data }) => {
      const rest = await stepThrough(data, this.clock, (matchId) => this.closeIfSpare(matchId));
      if (rest) return rest;
      // Shots fired in the meantime can have made each of two the player's own when its turn came.
      const matchIds = await clashingIdsOf(this.database.read, playerId);
      return matchIds.length > 0
        ? { dueAt: this.clock.now() + AGAIN_AFTER_MS, data: { matchIds } }
        : null;
    });
  }

  private async closeIfSpare(matchId: string): Promise<void> {
    const alongside = async (manager: EntityManager): Promise<void> => {
      // The projection has not run yet, so this hunt's row still calls it unfinished.
      const { playerId, date } = await manager.findOneByOrFail(HuntRow, { matchId });
      const own = await findOwnHunt(manager, playerId, date);
      throwIf(own?.matchId === matchId ? IS_NO_SPARE : null);
    };
    await this.matches.execute(matchId, SYSTEM, { type: 'close' }, { alongside });
  }
}
