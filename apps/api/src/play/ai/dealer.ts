import { refuse, type Layout, type Checked } from '@battleship/engine';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { CAPACITY } from '../../ground/capacity';
import { Settings } from '../../ground/settings';
import type { SearchRequest } from './ai-worker';
import { LongSearch, Searches, warmUp } from './searches';
import { Threads } from './threads';

const TOO_MANY = refuse('too-many-requests.deals');

/** Fits and deals crowded fleets in a thread, since one can take a tenth of a second. */
@Injectable()
export class Dealer implements OnApplicationShutdown {
  private readonly thread: Threads<SearchRequest, Layout | boolean>;

  constructor({ aiWorkerFile: filename }: Settings) {
    this.thread = new Threads({
      filename,
      name: 'search',
      minThreads: 0,
      maxThreads: 1,
      lowerBy: 5,
    });
    warmUp();
  }

  /**
   * Runs work that asks the engine for a decision. The engine cannot wait, so work that needs a long
   * search is broken off, and run again once the thread has the answer. Until then it must have
   * changed nothing, but inside a transaction, which is undone and so holds up no other write.
   */
  async supplying<T>(
    hostId: string,
    work: (searches: Searches) => Checked<T> | Promise<Checked<T>>,
  ): Promise<Checked<T>> {
    const searches = new Searches();
    for (;;) {
      try {
        return await work(searches);
      } catch (error) {
        if (!(error instanceof LongSearch)) throw error;
        const { request } = error;
        // A match waits for one deal at a time, so only requests for new matches can pile up.
        if (!request.level && this.thread.waitingOf(hostId) >= CAPACITY.openMatchesOfPlayer)
          return TOO_MANY;
        searches.learn(request, await this.thread.inTurn(hostId, (run) => run(request)));
      }
    }
  }

  onApplicationShutdown(): Promise<void> {
    return this.thread.close();
  }
}
