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
import { Piscina } from 'piscina';
import { MOST } from '../server/limits';
import { logFault } from '../server/log';
import { Settings } from '../server/settings';
import { reasonFor } from '../storage/faults';

/** Nobody can foresee it, and servers that play the same turn show their rooms the same aim. */
function seedFor(match: Match, seat: Seat): number {
  const secret = `${match.captain(seat).salt ?? ''} ${match.turn?.version ?? 0}`;
  return createHash('sha256').update(secret).digest().readUInt32BE() >>> 1;
}

/** Whether a move was turned away because too many wait. Piscina says so only in words. */
export function isOverload(error: unknown): boolean {
  return reasonFor(error) === 'Task queue is at limit';
}

/** The threads in which AIs think, so that no move holds up the event loop. */
@Injectable()
export class AiPool implements OnApplicationShutdown {
  private readonly threads: Piscina<MoveRequest, Fire>;

  constructor({ aiWorkerFile }: Settings) {
    this.threads = new Piscina({
      filename: aiWorkerFile,
      name: 'chooseMove',
      minThreads: 1,
      // One core is left for the event loop, which also comes first when they compete.
      maxThreads: Math.max(1, availableParallelism() - 1),
      niceIncrement: 10,
      maxQueue: MOST.waitingAiMoves,
      idleTimeout: 60_000,
    });
    // A fault that belongs to no task comes this way, and would otherwise end the process.
    this.threads.on('error', (error) => logFault('an AI’s thread', error));
  }

  /** The thread has no hidden ship to peek at, not even in a finish that was rewound. */
  chooseMove(level: AiLevel, seat: Seat, log: MatchLog): Promise<Fire> {
    const events = timeline(log.visibleTo('onlooker'));
    return this.threads.run({ level, events, seed: seedFor(log.match, seat) });
  }

  onApplicationShutdown(): Promise<void> {
    return this.threads.destroy();
  }
}
