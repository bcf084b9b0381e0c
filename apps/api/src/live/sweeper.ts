import { ABANDONED_AFTER_MS } from '@battleship/engine';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Departures } from '../accounts/departures';
import { SYSTEM } from '../matches/contexts';
import { MatchLists } from '../matches/match-lists';
import { MatchesService } from '../matches/matches.service';
import { releaseRoomCodes } from '../matches/room-codes';
import { clearAway } from '../operations/clear-away';
import { Peers } from '../peers/peers';
import { Clock, DAY_MS } from '../server/clock';
import { logFault, logger } from '../server/log';
import { Database } from '../storage/database';
import { Director } from './director';

const SWEEP_EVERY_MS = 60_000;
const CLEAR_EVERY_MS = 60 * 60 * 1000;
/** How long after a finish its room code waits for a rematch. */
const CODE_KEPT_MS = DAY_MS;

/** Sees to the matches that nobody watches: ends the abandoned, and lets AIs finish theirs. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private cancel?: () => void;
  private clearedAt = 0;
  private sweeping = Promise.resolve();

  constructor(
    private readonly matches: MatchesService,
    private readonly lists: MatchLists,
    private readonly director: Director,
    private readonly departures: Departures,
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.schedule();
  }

  onModuleDestroy(): Promise<void> {
    this.cancel?.();
    return this.sweeping;
  }

  private schedule(): void {
    this.cancel = this.clock.at(this.clock.now() + SWEEP_EVERY_MS, () => {
      this.schedule();
      this.sweeping = this.sweeping
        .then(() => this.sweep())
        .catch((error: unknown) => logFault('the sweep', error));
    });
  }

  private async sweep(): Promise<void> {
    const now = this.clock.now();
    for (const matchId of await this.lists.awaitingAi()) this.director.review(matchId);
    for (const matchId of await this.lists.idleSince(now - ABANDONED_AFTER_MS)) {
      await this.matches
        .execute(matchId, SYSTEM, { type: 'abandon' })
        .catch((error: unknown) => logFault(`match ${matchId}`, error));
    }
    for (const playerId of await this.lists.absentForGood())
      await this.departures.resignAll(playerId);
    await this.database.write((manager) => releaseRoomCodes(manager, now - CODE_KEPT_MS));

    if (now - this.clearedAt < CLEAR_EVERY_MS) return;
    this.clearedAt = now;
    const cleared = await clearAway(this.database, now, await this.peers.liveIds());
    if (cleared.guests + cleared.signIns > 0) logger.info(cleared, 'Cleared away');
  }
}
