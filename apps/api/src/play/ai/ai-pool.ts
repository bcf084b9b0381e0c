import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { HelpRequest, Memory, MoveRequest } from '@battleship/ai';
import {
  timeline,
  type AiLevel,
  type Fire,
  type Match,
  type MatchLog,
  type MemoryHelp,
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
  private readonly threads: Threads<MoveRequest | HelpRequest, Fire | MemoryHelp | null>;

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
  async chooseMove(level: AiLevel, seat: Seat, log: MatchLog, memory: Memory): Promise<Fire> {
    const seed = seedFor(log.match, seat);
    const move = await this.threads.inTurn(log.match.hostId, (run) =>
      run({ level, events: timeline(log.visibleTo('onlooker')), seed, memory }),
    );
    if (!move || 'kind' in move) throw new TypeError('An AI answered with no move.');
    return move;
  }

  /** How memory helped the admiral in a finished duel. It takes about as long as a move. */
  async memoryHelpIn(log: MatchLog, memory: Memory): Promise<MemoryHelp | null> {
    const help = await this.threads.inTurn(log.match.hostId, (run) =>
      run({ events: timeline(log.visibleTo('onlooker')), memory }, 'memoryHelpIn'),
    );
    return help && 'kind' in help ? help : null;
  }

  onApplicationShutdown(): Promise<void> {
    return this.threads.close();
  }
}
