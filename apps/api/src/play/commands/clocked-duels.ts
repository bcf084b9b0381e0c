import { accept, MatchLog, type Match } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { IsNull, type EntityManager } from 'typeorm';
import { Clock } from '../../ground/clock';
import { Database } from '../../ground/storage/database';
import { readEvents } from '../log/event-store';
import { MatchRow, SeatRow } from '../read-models/match.entity';
import { MatchesService } from './matches.service';
import type { Entry } from './recorder';

export function isClockedDuel({ isBetweenPeople, rules, outcome }: Match): boolean {
  return isBetweenPeople && rules.clockSeconds !== null && outcome === null;
}

/** The players who sit in a match themselves, and not through a program. */
export function playingInPerson({ people }: Match): string[] {
  return people.flatMap(({ playerId, isBot }) => (isBot ? [] : (playerId ?? [])));
}

/** The players who begin a clocked duel, in person, with these events. */
export function beginningDuels(entries: readonly Entry[]): string[] {
  return entries.flatMap(({ events, after: { match } }) =>
    isClockedDuel(match) && events.some(({ type }) => type === 'PlacementStarted')
      ? playingInPerson(match)
      : [],
  );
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

/** The duels with a clock that keep a person from starting another. */
@Injectable()
export class ClockedDuels {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly clock: Clock,
  ) {}

  /** Not for use in a write, since it waits for each match's queue. */
  async of(playerId: string): Promise<[id: string, match: Match][]> {
    return (await this.inspectAll(playerId)).flatMap(([id, match]) =>
      match && isClockedDuel(match) ? [[id, match]] : [],
    );
  }

  /**
   * A write must not wait for a match's queue, which may be waiting for it. So the player's duels are
   * looked at beforehand, and the write reads only the logs of those that were not idle then.
   */
  async lookAt(playerId: string): Promise<IsBusy> {
    const seen = await this.inspectAll(playerId);
    const idle = new Set(seen.flatMap(([id, match]) => (match && this.isRunning(match) ? [] : id)));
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
  isRunning(match: Match): boolean {
    return isClockedDuel(match) && (match.deadline ?? 0) > this.clock.now();
  }

  /** A damaged log has no match. */
  private async inspectAll(playerId: string): Promise<[id: string, match: Match | null][]> {
    const duels: [string, Match | null][] = [];
    for (const id of await duelIdsOf(this.database.read, playerId)) {
      const log = await this.matches.inspect(id, accept);
      duels.push([id, log.ok ? log.value.match : null]);
    }
    return duels;
  }
}
