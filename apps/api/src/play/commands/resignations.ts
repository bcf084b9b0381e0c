import { accept } from '@battleship/engine';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { Clock } from '../../ground/clock';
import { Database } from '../../ground/storage/database';
import { stepThrough } from '../../ground/tasks/in-steps';
import { TaskKind } from '../../ground/tasks/task-kind';
import { Tasks } from '../../ground/tasks/tasks';
import { withBots } from '../../identity/players/owners';
import { PlayerData } from '../../identity/players/player-data';
import { openMatchIdsOf } from '../read-models/players-matches';
import { SYSTEM } from './contexts';
import { MatchesService } from './matches.service';

const RESIGN = new TaskKind(
  'resign',
  z.object({ staffId: z.string().optional(), matchIds: z.array(z.string()) }),
);

/** Takes a player who cannot come back out of their unfinished matches, so that nobody waits for them. */
@Injectable()
export class Resignations implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly playerData: PlayerData,
    private readonly tasks: Tasks,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.tasks.register(RESIGN, ({ subject, data }) =>
      stepThrough(data, this.clock, (matchId) => this.resign(matchId, subject, data.staffId)),
    );
  }

  /** Part of the write that shuts them out. `staffId` is who did that, if staff did. */
  async schedule(manager: EntityManager, playerId: string, staffId?: string): Promise<void> {
    // One that is still waiting knows who was behind it.
    if (staffId === undefined && (await RESIGN.isScheduled(manager, playerId))) return;
    const data = { staffId, matchIds: await openMatchIdsOf(manager, playerId) };
    if (data.matchIds.length > 0)
      await RESIGN.schedule(manager, playerId, { dueAt: this.clock.now(), data });
  }

  /** After that write. If this is cut short, it goes on by itself. */
  carryOut(playerId: string): Promise<void> {
    return this.tasks.runOnce(RESIGN, playerId);
  }

  /** What they have offered goes too, or it would draw somebody into a new match with them. */
  async resignAll(playerId: string): Promise<void> {
    await this.database.write(async (manager) => {
      await this.schedule(manager, playerId);
      await this.playerData.shutOut(manager, playerId);
    });
    await this.carryOut(playerId);
  }

  /** Staff gain nothing by removing their own rival, or their bot's: that match counts for nobody. */
  private async resign(matchId: string, playerId: string, staffId?: string): Promise<void> {
    const log = await this.matches.consult(matchId, accept);
    if (!log.ok) return;
    const [{ match }, player] = [log.value, { kind: 'player', playerId } as const];
    // Nobody could show its screen again, so its phones are told.
    if (match.policy.host === 'screen' && match.hostId === playerId)
      await this.matches.execute(matchId, player, { type: 'closeRoom' }, { staffId });
    const staffsOwn = staffId === undefined ? [] : await withBots(this.database.read, staffId);
    const isStaffsOwn = staffsOwn.some((id) => match.captainOf(id));
    // A tournament gives the pairing to whoever is left, and may have closed the match already.
    if (isStaffsOwn && match.tournament)
      await this.matches.execute(matchId, SYSTEM, { type: 'voidInAdvance' }, { staffId });
    if (match.outcome || !(match.captainOf(playerId) ?? match.requestOf(playerId))) return;
    if (match.phase !== 'lobby' && isStaffsOwn) {
      // The rest of a party can play on.
      const ruling = match.isBetweenPeople ? 'close' : 'voidInAdvance';
      await this.matches.execute(matchId, SYSTEM, { type: ruling }, { staffId });
    }
    await this.matches.execute(matchId, player, { type: 'resign' }, { staffId });
  }
}
