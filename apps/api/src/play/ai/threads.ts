import { Piscina } from 'piscina';
import { FairQueue } from '../../ground/limits/fair-queue';
import { logFault } from '../../ground/log';

interface ThreadOptions {
  readonly filename: string;
  /** The function of that file that they run, unless a request is sent to another. */
  readonly name: string;
  readonly minThreads: number;
  readonly maxThreads: number;
  /** By how many steps, of 19, they give way to the event loop. */
  readonly lowerBy: number;
}

/** Worker threads for one kind of work, at which players take turns, and perhaps a second for their spare time. */
export class Threads<Request, Reply, SpareRequest = never, SpareReply = unknown> {
  /** Which of the replies it gives goes by the function that is named. */
  private readonly pool: Piscina<Request | SpareRequest, Reply & SpareReply>;
  private readonly queue: FairQueue;
  private isClosed = false;

  constructor({ lowerBy, ...options }: ThreadOptions) {
    this.queue = new FairQueue(options.maxThreads);
    this.pool = new Piscina({ ...options, workerData: lowerBy, idleTimeout: 60_000 });
    // A fault that belongs to no task comes this way, and would otherwise end the process.
    this.pool.on('error', (error) => logFault(`a thread for ${options.name}`, error));
  }

  waitingOf(playerId: string): number {
    return this.queue.waitingOf(playerId);
  }

  /** Lends a thread when the player's turn has come, so that a request takes no memory while it waits. */
  inTurn<T>(
    playerId: string,
    work: (run: (request: Request, name?: string) => Promise<Reply>) => Promise<T>,
  ): Promise<T> {
    return this.queue.run(playerId, () => {
      this.throwIfClosed();
      return work((request, name) => {
        this.throwIfClosed();
        return this.pool.run(request, { name });
      });
    });
  }

  /** Lends a thread for another function of the file, once no player is waiting for it. */
  whenFree<T>(
    name: string,
    work: (run: (request: SpareRequest) => Promise<SpareReply>) => Promise<T>,
  ): Promise<T> {
    return this.queue.runWhenFree(() => {
      this.throwIfClosed();
      return work((request) => {
        this.throwIfClosed();
        return this.pool.run(request, { name });
      });
    });
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.pool.destroy();
  }

  /** A pool that has been destroyed would start a new thread. */
  private throwIfClosed(): void {
    if (this.isClosed) throw new Error('The server is stopping.');
  }
}
