import type { Review } from '@battleship/ai';
import type { ReviewReply } from '@battleship/contracts';
import { accept, refuse, timeline, type MatchLog, type Result } from '@battleship/engine';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import type { ReviewRequest } from '../ai/ai-worker';
import { MOST } from '../server/limits';
import { logFault } from '../server/log';
import { SERVER_FAULT } from '../server/refusals';
import { Settings } from '../server/settings';

/** Counted in squares, of which a classic review has about 10,000. */
const CACHED_CHANCES = 4_000_000;

/** Works reviews out one at a time in a thread of their own, so that no AI's move waits behind one. */
@Injectable()
export class Reviews implements OnApplicationShutdown {
  private readonly thread: Piscina<ReviewRequest, Review>;
  private readonly done = new LRUCache<string, Review>({
    maxSize: CACHED_CHANCES,
    sizeCalculation: ({ shots }) => shots.reduce((size, { chances }) => size + chances.length, 100),
  });
  /** The percentage done, or `null` for a failure that has not been reported yet. */
  private readonly underWay = new Map<string, Int32Array | null>();
  private stopped = false;

  constructor({ aiWorkerFile: filename }: Settings) {
    this.thread = new Piscina({
      filename,
      name: 'review',
      minThreads: 0,
      maxThreads: 1,
      niceIncrement: 19,
      idleTimeout: 60_000,
    });
    this.thread.on('error', (error) => logFault('the review’s thread', error));
  }

  /** The review of a finished match or, until it is ready, how far it has got. */
  of(matchId: string, log: MatchLog): Result<ReviewReply> {
    // A rewound match can finish again, and differently.
    const key = `${matchId} ${timeline(log.events).findLast(({ type }) => type === 'MatchFinished')?.version ?? 0}`;
    const review = this.done.get(key);
    if (review) return accept(review);
    const percent = this.underWay.get(key);
    if (percent) return accept({ progress: Atomics.load(percent, 0) / 100 });
    if (this.underWay.delete(key)) return SERVER_FAULT;
    if (this.thread.queueSize >= MOST.waitingReviews)
      return refuse(
        'too-many-requests',
        'Too many reviews are being worked out. Try again in a minute.',
      );
    void this.workOut(key, log);
    return accept({ progress: 0 });
  }

  onApplicationShutdown(): Promise<void> {
    this.stopped = true;
    return this.thread.destroy();
  }

  private async workOut(key: string, log: MatchLog): Promise<void> {
    const percent = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    this.underWay.set(key, percent);
    try {
      this.done.set(key, await this.thread.run({ events: log.visibleTo('onlooker'), percent }));
      this.underWay.delete(key);
    } catch (error) {
      if (!this.stopped) logFault('a review', error);
      this.underWay.set(key, null);
    }
  }
}
