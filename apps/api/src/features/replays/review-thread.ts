import type { Review, SeatFigures } from '@battleship/ai';
import { Injectable, Module, type OnApplicationShutdown } from '@nestjs/common';
import { Settings } from '../../ground/settings';
import type { FiguresRequest, ReviewRequest } from '../../play/ai/ai-worker';
import { Threads } from '../../play/ai/threads';

/** The one thread, of the lowest priority, in which reviews are worked out and, when none waits, duels' figures. */
@Injectable()
export class ReviewThread
  extends Threads<ReviewRequest, Review, FiguresRequest, SeatFigures[]>
  implements OnApplicationShutdown
{
  constructor({ aiWorkerFile: filename }: Settings) {
    super({ filename, name: 'review', minThreads: 0, maxThreads: 1, lowerBy: 19 });
  }

  onApplicationShutdown(): Promise<void> {
    return this.close();
  }
}

@Module({ providers: [ReviewThread], exports: [ReviewThread] })
export class ReviewThreadModule {}
