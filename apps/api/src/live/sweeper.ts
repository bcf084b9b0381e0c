import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Resignations } from '../accounts/resignations';
import { MatchLists } from '../matches/match-lists';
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

/** Lets AIs finish the matches that nobody watches, and clears away what is no longer needed. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private cancel?: () => void;
  private clearedAt = 0;
  private sweeping = Promise.resolve();

  constructor(
    private readonly lists: MatchLists,
    private readonly director: Director,
    private readonly resignations: Resignations,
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
    for (const playerId of await this.lists.absentForGood())
      await this.resignations.resignAll(playerId);
    await this.database.write((manager) => releaseRoomCodes(manager, now - CODE_KEPT_MS));

    if (now - this.clearedAt < CLEAR_EVERY_MS) return;
    this.clearedAt = now;
    const cleared = await clearAway(this.database, now, await this.peers.liveIds());
    if (cleared.guests + cleared.signIns > 0) logger.info(cleared, 'Cleared away');
  }
}
