import type { Checked } from '@battleship/engine';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Refused } from '../../../ground/refusals';
import type { Write } from '../../../ground/storage/backend';
import { Database } from '../../../ground/storage/database';
import { MatchQueues } from '../../../play/log/match-queues';
import { hasEventsAfter } from './event-store';
import { TournamentCache, type StoredTournament } from './tournament-cache';

/** Undoes a write that was decided on what another server has changed since. Its turn is taken again. */
export class Overtaken extends Error {}

/** Commits some work, if the tournament's log is still as the turn found it. */
export type WriteInTurn = <T>(work: Write<T>) => Promise<T>;

type Turn<T> = (stored: StoredTournament, write: WriteInTurn) => Promise<Checked<T>>;

/** Whatever changes a tournament takes turns: in a queue on each server, and by its log between servers. */
@Injectable()
export class TournamentTurns implements OnApplicationShutdown {
  private readonly queues = new MatchQueues();

  constructor(
    private readonly database: Database,
    private readonly cache: TournamentCache,
  ) {}

  take<T>(id: string, turn: Turn<T>): Promise<Checked<T>> {
    return this.queues.run(id, async () => {
      for (let stored = await this.cache.current(id); ; stored = await this.cache.catchUp(id)) {
        if (!stored.ok) return stored;
        const { value } = stored;
        try {
          return await turn(value, (work) => this.write(value, work));
        } catch (error) {
          if (error instanceof Refused) return error.refusal;
          if (!(error instanceof Overtaken)) throw error;
        }
      }
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.queues.idle();
  }

  private async write<T>({ id, tournament }: StoredTournament, work: Write<T>): Promise<T> {
    try {
      return await this.database.write(async (manager) => {
        if (await hasEventsAfter(manager, id, tournament.version)) throw new Overtaken();
        return work(manager);
      });
    } catch (error) {
      if (!(error instanceof Overtaken || error instanceof Refused)) await this.cache.forget(id);
      throw error;
    }
  }
}
