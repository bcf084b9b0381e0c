import type { ChangedMatches } from '@battleship/contracts';
import { refuse } from '@battleship/engine';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { In, IsNull, Not, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { Clock } from '../../../ground/clock';
import { NO_SUCH_PLAYER, Refused, throwIf } from '../../../ground/refusals';
import { Database } from '../../../ground/storage/database';
import { MATCHES_IN_A_STEP, stepThrough } from '../../../ground/tasks/in-steps';
import { TaskKind } from '../../../ground/tasks/task-kind';
import { Tasks } from '../../../ground/tasks/tasks';
import { findPlayers } from '../../../identity/players/find-players';
import { ownIdsOf } from '../../../identity/players/owners';
import { HuntRow } from '../../../play/read-models/hunt.entity';
import { MatchRow, SeatRow } from '../../../play/read-models/match.entity';
import { AuditRow } from '../audit/audit.entity';
import {
  checkNotOwnBot,
  checkOutranks,
  confirmRole,
  hasAnotherAdmin,
  type StaffAct,
} from '../staff-act';
import { pairingsLeftToOthers } from '../tournaments/own-tournaments';
import { Rulings } from './rulings';

/** A player has one such order at a time, so restoring overtakes a voiding that is still going on. */
const VOID_CAREER = new TaskKind(
  'void-career',
  z.object({
    voided: z.boolean(),
    act: z.object({ staffId: z.string(), reason: z.string() }),
    matchIds: z.array(z.string()),
  }),
);

const OVERTAKEN = refuse('nothing-to-do.superseded');

async function counting(manager: EntityManager, playerId: string): Promise<{ matchId: string }[]> {
  const seats = await manager.find(SeatRow, {
    select: ['matchId', 'seat'],
    where: { playerId, result: Not(IsNull()) },
  });
  const hunts = await manager.find(HuntRow, {
    select: ['matchId'],
    where: { playerId, ending: 'sunk', voided: false },
  });
  return [...seats, ...hunts];
}

/** Not those that have since been voided for some other cause. */
function voidedFor(manager: EntityManager, playerId: string): Promise<{ matchId: string }[]> {
  return manager
    .createQueryBuilder(AuditRow, 'a')
    .innerJoin(MatchRow, 'm', 'm.id = a.matchId AND m.voided')
    .select('a.matchId', 'matchId')
    .where({ playerId })
    .andWhere(
      "a.id = (SELECT MAX(id) FROM audit_entries WHERE match_id = m.id AND action = 'void')",
    )
    .getRawMany();
}

/** The matches that an admin or their bots played in, and those of their tournaments, unless there is no other admin to leave them to. */
async function leftToOthers(manager: EntityManager, staffId: string): Promise<Set<string>> {
  if (!(await hasAnotherAdmin(manager, staffId))) return new Set();
  const seats = await manager.find(SeatRow, {
    select: ['matchId', 'seat'],
    where: { playerId: In(await ownIdsOf(manager, staffId)) },
  });
  const pairings = await pairingsLeftToOthers(manager, staffId);
  return new Set([...seats.map(({ matchId }) => matchId), ...pairings]);
}

/** Voids or restores all of one player's matches, each with its own audit entry. */
@Injectable()
export class Careers implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly rulings: Rulings,
    private readonly tasks: Tasks,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.tasks.register(VOID_CAREER, ({ subject: playerId, data, isSuperseded }) => {
      const confirm = async (manager: EntityManager): Promise<void> =>
        throwIf((await isSuperseded(manager)) ? OVERTAKEN : null);
      const ruling = { type: 'void', voided: data.voided } as const;
      return stepThrough(data, this.clock, (matchId) =>
        this.rulings.rule(matchId, ruling, data.act, { playerId, confirm }),
      );
    });
  }

  /** A short career is done before this returns, and a long one goes on by itself. A cheat may have left. */
  async setVoid(id: string, voided: boolean, act: StaffAct): Promise<ChangedMatches> {
    const { playerId, matches, left } = await this.database.write(async (manager) => {
      const player = (await findPlayers(manager, [id])).get(id);
      if (!player) throw new Refused(NO_SUCH_PLAYER);
      throwIf(checkOutranks(await confirmRole(manager, act, 'admin'), player));
      throwIf(checkNotOwnBot(act.staffId, player));
      const all = await (voided ? counting : voidedFor)(manager, player.id);
      const own = await leftToOthers(manager, act.staffId);
      const matchIds = all.map(({ matchId }) => matchId).filter((matchId) => !own.has(matchId));
      const data = { voided, act, matchIds };
      await VOID_CAREER.schedule(manager, player.id, { dueAt: this.clock.now(), data });
      return { playerId: player.id, matches: matchIds.length, left: all.length - matchIds.length };
    });
    const isLong = matches > MATCHES_IN_A_STEP;
    if (isLong) this.tasks.look();
    else await this.tasks.runOnce(VOID_CAREER, playerId);
    return { matches, ...(isLong && { underWay: true }), ...(left > 0 && { leftToOthers: left }) };
  }
}
