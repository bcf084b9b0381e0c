import { accept, MatchLog, type Match } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { IsNull, type EntityManager } from 'typeorm';
import { Clock } from '../../ground/clock';
import { Database } from '../../ground/storage/database';
import { MatchesService } from '../../play/commands/matches.service';
import { readEvents } from '../../play/log/event-store';
import { MatchRow, SeatRow } from '../../play/read-models/match.entity';

export function isClockedDuel({ isBetweenPeople, rules, outcome }: Match): boolean {
  return isBetweenPeople && rules.clockSeconds !== null && outcome === null;
}

/** Those that have begun and that they play in person. A bot may play any number at once. */
async function duelIdsOf(manager: EntityManager, playerId: string): Promise<string[]> {
  const rows = await manager
    .createQueryBuilder(MatchRow, 'm')
    .innerJoin(SeatRow, 's', 's.matchId = m.id AND s.finishedAt IS NULL')
    .where({ awaits: 'people', screenId: IsNull() })
    .andWhere("s.playerId = :playerId AND NOT s.bot AND m.phase <> 'lobby'", { playerId })
    .getMany();
  return rows.map(({ id }) => id);
}

/** Part of a write: whether a person is in a duel whose clock is running. */
export type IsBusy = (manager: EntityManager) => Promise<boolean>;

@Injectable()
export class RunningDuels {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly clock: Clock,
  ) {}

  /**
   * A write must not wait for a match's queue, which may be waiting for it. So the player's duels are
   * looked at beforehand, and the write reads only the logs of those that have begun since.
   */
  async lookAt(playerId: string): Promise<IsBusy> {
    const idle = new Set<string>();
    for (const id of await duelIdsOf(this.database.read, playerId)) {
      const log = await this.matches.inspect(id, accept);
      if (!log.ok || !this.isRunning(log.value.match)) idle.add(id);
    }
    return async (manager) => {
      for (const id of await duelIdsOf(manager, playerId)) {
        if (idle.has(id)) continue;
        const events = (await readEvents(manager, id, 0)).map(({ event }) => event);
        if (this.isRunning(MatchLog.EMPTY.append(events).match)) return true;
      }
      return false;
    };
  }

  /** A clock that has run out with nobody there stands still until somebody comes back. */
  private isRunning(match: Match): boolean {
    return isClockedDuel(match) && (match.deadline ?? 0) > this.clock.now();
  }
}
