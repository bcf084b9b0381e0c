import type { SeatFigures } from '@battleship/ai';
import {
  Injectable,
  type OnApplicationBootstrap,
  type OnApplicationShutdown,
  type OnModuleDestroy,
} from '@nestjs/common';
import { Clock } from '../../../ground/clock';
import { logFault } from '../../../ground/log';
import { Database } from '../../../ground/storage/database';
import { isOutage } from '../../../ground/storage/faults';
import { readLog } from '../../../play/log/read-log';
import { ReviewThread } from '../../replays/review-thread';
import { noteFailure, takeDue, UNASKED_AFTER_MS } from '../cache/due-figures';
import { countLacking, lackingSeatsOf, latestLacking } from '../cache/figured-seats';
import { storeFigures } from '../cache/store-figures';
import type { Skip } from '../insights.entity';
import { CatchUp } from './catch-up';

const LOOK_EVERY_MS = 10_000;
const MOST_FAILURES = 3;

/**
 * Works out duels' figures, one duel at a time, whenever the reviews' thread is free. It is no stored
 * task, since tasks that waited for that thread would keep deadlines waiting behind them.
 */
@Injectable()
export class Figuring implements OnApplicationBootstrap, OnModuleDestroy, OnApplicationShutdown {
  /** Players who have looked and found some missing, with the one whose turn is next first. */
  private readonly waiting = new Set<string>();
  private readonly catchUp: CatchUp;
  private mayWorkUnasked = false;
  private working: Promise<void> | null = null;
  private mayHaveWork = false;
  private cancelTimer?: () => void;
  private isStopped = false;

  constructor(
    private readonly database: Database,
    private readonly thread: ReviewThread,
    private readonly clock: Clock,
  ) {
    this.catchUp = new CatchUp(database);
  }

  onApplicationBootstrap(): void {
    this.lookIn(UNASKED_AFTER_MS);
  }

  onModuleDestroy(): void {
    this.isStopped = true;
    this.cancelTimer?.();
  }

  /** What the thread has in hand is dropped, and stays due. */
  async onApplicationShutdown(): Promise<void> {
    await this.thread.close();
    await this.working;
  }

  /** Starts on a player's duels, latest first and before any unasked work. Gives how many are still to come. */
  async hurry(playerId: string): Promise<number> {
    const pending = await countLacking(this.database.read, playerId);
    if (pending > 0) {
      this.waiting.add(playerId);
      this.wake();
    }
    return pending;
  }

  private lookIn(delay: number): void {
    this.cancelTimer = this.clock.at(this.clock.now() + delay, () => {
      this.mayWorkUnasked = true;
      this.lookIn(LOOK_EVERY_MS);
      this.wake();
    });
  }

  private wake(): void {
    this.mayHaveWork = true;
    if (!this.isStopped) this.working ??= this.work();
  }

  private async work(): Promise<void> {
    try {
      while (this.mayHaveWork && !this.isStopped) {
        // Cleared first, so that a player who looks during the step is not missed.
        this.mayHaveWork = false;
        if (await this.step()) this.mayHaveWork = true;
      }
    } catch (error) {
      // The next look, by the timer or by a player, tries again.
      if (!this.isStopped) logFault('working out figures', error);
    }
    this.working = null;
  }

  /** Does the most urgent thing, or says that there is nothing to do. */
  private async step(): Promise<boolean> {
    const [playerId] = this.waiting;
    if (playerId !== undefined) {
      this.waiting.delete(playerId);
      const matchId = await latestLacking(this.database.read, playerId);
      if (matchId === null) return true;
      await this.workOut(matchId);
      this.waiting.add(playerId);
      return true;
    }
    if (!this.mayWorkUnasked) return false;
    const matchId = await takeDue(this.database, this.clock.now());
    if (matchId === null) return this.catchUp.step(this.clock.now());
    await this.workOut(matchId);
    return true;
  }

  private async workOut(matchId: string): Promise<void> {
    try {
      const outcome = await this.figuresOf(matchId);
      await this.database.write((manager) => storeFigures(manager, matchId, outcome));
    } catch (error) {
      if (this.isStopped || isOutage(error)) throw error;
      logFault(`the figures of match ${matchId}`, error);
      await this.database.write(async (manager) => {
        const failures = await noteFailure(manager, matchId, this.clock.now());
        if (failures >= MOST_FAILURES) await storeFigures(manager, matchId, 'failed');
      });
    }
  }

  private figuresOf(matchId: string): Promise<SeatFigures[] | Skip> {
    const { read } = this.database;
    return this.thread.whenFree('figures', async (run) => {
      const seats = (await lackingSeatsOf(read, matchId)).map(({ seat }) => seat);
      if (seats.length === 0) return [];
      const log = await readLog(read, matchId);
      if (!log) {
        logFault(`the figures of match ${matchId}`, 'Its log is damaged, so it is skipped.');
        return 'damaged';
      }
      // It has just been voided or rewound, or else the rows of its seats are wrong.
      if (!log.match.outcome?.counts) throw new Error('By its log, it does not count.');
      const figures = await run({ events: log.visibleTo('onlooker'), seats });
      if (figures.length < seats.length) throw new Error('By its log, it had no battle.');
      return figures;
    });
  }
}
