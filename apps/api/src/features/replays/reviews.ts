import type { Review } from '@battleship/ai';
import type { ReviewReply } from '@battleship/contracts';
import { accept, refuse, timeline, type MatchLog, type Checked } from '@battleship/engine';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { CAPACITY } from '../../ground/capacity';
import { logFault } from '../../ground/log';
import { SERVER_FAULT, valueOrThrow } from '../../ground/refusals';
import { MatchesService } from '../../play/commands/matches.service';
import { ReviewThread } from './review-thread';

/** Counted in squares, of which a classic review has about 10,000. */
const CACHED_CHANCES = 4_000_000;

const TOO_MANY = refuse('too-many-requests.reviews');

/** A review that has been asked for. */
interface Order {
  readonly matchId: string;
  /** The version of the finish. A rewound match can finish again, and differently. */
  readonly finish: number;
  /** Shared with the thread, which keeps in it the percentage that is done. */
  readonly percent: Int32Array;
  /** It waits in the line of each, so that nobody can bury another's review in their own. */
  readonly askers: Set<string>;
  state: 'waiting' | 'begun' | 'failed';
}

const keyOf = (matchId: string, finish: number): string => `${matchId} ${finish}`;

/** Works reviews out one at a time in a thread of their own, so that no AI's move waits behind one. */
@Injectable()
export class Reviews implements OnModuleDestroy {
  private readonly done = new LRUCache<string, Review>({
    maxSize: CACHED_CHANCES,
    sizeCalculation: ({ shots }) =>
      shots.reduce(
        (size, { chances, use }) => size + chances.length * (1 + (use?.options.length ?? 0)),
        100,
      ),
  });
  /** One that has failed stays until that has been reported. */
  private readonly orders = new Map<string, Order>();
  private stopped = false;

  constructor(
    private readonly thread: ReviewThread,
    private readonly matches: MatchesService,
  ) {}

  /**
   * The review of a finished match or, until it is ready, how far it has got. Those who ask take
   * turns: each is a player or, with no sign-in, an address.
   */
  of(matchId: string, log: MatchLog, asker: string): Checked<ReviewReply> {
    const finish =
      timeline(log.events).findLast(({ type }) => type === 'MatchFinished')?.version ?? 0;
    const key = keyOf(matchId, finish);
    const review = this.done.get(key);
    if (review) return accept(review);
    const order = this.orders.get(key) ?? {
      matchId,
      finish,
      percent: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
      askers: new Set(),
      state: 'waiting',
    };
    if (order.state === 'failed') {
      this.orders.delete(key);
      return SERVER_FAULT;
    }
    if (order.state === 'waiting' && !order.askers.has(asker)) {
      if (this.thread.waitingOf(asker) >= CAPACITY.waitingReviews) return TOO_MANY;
      this.orders.set(key, order);
      order.askers.add(asker);
      void this.workOut(order, asker);
    }
    return accept({ progress: Atomics.load(order.percent, 0) / 100 });
  }

  onModuleDestroy(): void {
    this.stopped = true;
  }

  private async workOut(order: Order, asker: string): Promise<void> {
    const { matchId, finish, percent } = order;
    try {
      await this.thread.inTurn(asker, async (run) => {
        if (order.state !== 'waiting') return;
        order.state = 'begun';
        // It is handed out only by `of`, to those who were given the log.
        const log = valueOrThrow(await this.matches.consult(matchId, accept));
        // The match may have been rewound meanwhile.
        const events = log.visibleTo('onlooker').filter(({ version }) => version <= finish);
        this.done.set(keyOf(matchId, finish), await run({ events, percent }));
        this.orders.delete(keyOf(matchId, finish));
      });
    } catch (error) {
      if (!this.stopped) logFault('a review', error);
      order.state = 'failed';
    }
  }
}
