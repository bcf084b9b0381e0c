import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { MoveRequest } from '@battleship/ai';
import {
  timeline,
  type AiLevel,
  type Fire,
  type Match,
  type MatchLog,
  type Seat,
} from '@battleship/engine';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Settings } from '../../ground/settings';
import { Threads } from './threads';

/** Nobody can foresee it, and servers that play the same turn show their rooms the same aim. */
function seedFor(match: Match, seat: Seat): number {
  const secret = `${match.captain(seat).salt ?? ''} ${match.turn?.version ?? 0}`;
  return createHash('sha256').update(secret).digest().readUInt32BE() >>> 1;
}

/** The threads in which AIs think, so that no move holds up the event loop. */
@Injectable()
export class AiPool implements OnApplicationShutdown {
  private readonly threads: Threads<MoveRequest, Fire>;

  constructor({ aiWorkerFile }: Settings) {
    this.threads = new Threads({
      filename: aiWorkerFile,
      name: 'chooseMove',
      minThreads: 1,
      // One core is left for the event loop, which also comes first when they compete.
      maxThreads: Math.max(1, availableParallelism() - 1),
      lowerBy: 10,
    });
  }

  /**
   * The thread has no hidden ship to peek at, not even in a finish that was rewound. A match waits
   * for one move at a time, so the queue needs no limit of its own.
   */
  chooseMove(level: AiLevel, seat: Seat, log: MatchLog): Promise<Fire> {
    return this.threads.inTurn(log.match.hostId, (run) =>
      run({ level, events: timeline(log.visibleTo('onlooker')), seed: seedFor(log.match, seat) }),
    );
  }

  onApplicationShutdown(): Promise<void> {
    return this.threads.close();
  }
}
