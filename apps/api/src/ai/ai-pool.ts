import { randomInt } from 'node:crypto';
import type { MoveRequest } from '@battleship/ai';
import { timeline, type AiLevel, type Fire, type MatchLog } from '@battleship/engine';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { logFault } from '../server/log';
import { Settings } from '../server/settings';

/** The threads in which AIs think, so that no move holds up the event loop. */
@Injectable()
export class AiPool implements OnApplicationShutdown {
  private readonly threads: Piscina<MoveRequest, Fire>;

  constructor({ aiWorkerFile }: Settings) {
    this.threads = new Piscina({
      filename: aiWorkerFile,
      name: 'chooseMove',
      minThreads: 1,
      idleTimeout: 60_000,
    });
    // A fault that belongs to no task comes this way, and would otherwise end the process.
    this.threads.on('error', (error) => logFault('an AI’s thread', error));
  }

  /** The thread has no hidden ship to peek at, not even in a finish that was rewound. */
  chooseMove(level: AiLevel, log: MatchLog): Promise<Fire> {
    const events = timeline(log.visibleTo('onlooker'));
    return this.threads.run({ level, events, seed: randomInt(2 ** 31) });
  }

  onApplicationShutdown(): Promise<void> {
    return this.threads.destroy();
  }
}
