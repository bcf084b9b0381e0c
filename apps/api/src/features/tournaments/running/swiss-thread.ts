import type { Checked } from '@battleship/engine';
import {
  pairSwiss,
  type SwissField,
  type SwissRound,
  type Tournament,
} from '@battleship/tournament';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Settings } from '../../../ground/settings';
import { Threads } from '../../../play/ai/threads';

/** So many are paired in a few milliseconds. */
const MOST_PAIRED_IN_PLACE = 16;

/** Gives the decider of this tournament its way of pairing a Swiss round. */
export type Matchings = (tournament: Tournament) => (field: SwissField) => SwissRound;

/** Breaks off a decision that needs a matching which is too long for the event loop. */
class LongMatching extends Error {
  constructor(
    readonly field: SwissField,
    readonly afterRound: number,
  ) {
    super('This matching needs a thread: see SwissThread.');
  }
}

/** Pairs large Swiss rounds in a thread, while the tournament and the database get on with other work. */
@Injectable()
export class SwissThread implements OnApplicationShutdown {
  private readonly thread: Threads<SwissField, SwissRound>;

  constructor({ aiWorkerFile: filename }: Settings) {
    this.thread = new Threads({
      filename,
      name: 'pairSwiss',
      minThreads: 0,
      maxThreads: 1,
      lowerBy: 2,
    });
  }

  /**
   * Runs work that asks for a decision, and again once the thread has an answer, if it needed one. The
   * decider allows for whoever has come or gone meanwhile, so an answer holds for the whole of its round.
   */
  async supplying<T>(
    id: string,
    work: (matchings: Matchings) => Promise<Checked<T>>,
  ): Promise<Checked<T>> {
    const answers = new Map<number, SwissRound>();
    const matchings: Matchings =
      ({ round }) =>
      (field) => {
        if (field.players.length <= MOST_PAIRED_IN_PLACE) return pairSwiss(field);
        const answer = answers.get(round);
        if (!answer) throw new LongMatching(field, round);
        return answer;
      };
    for (;;) {
      try {
        return await work(matchings);
      } catch (error) {
        if (!(error instanceof LongMatching)) throw error;
        const { field, afterRound } = error;
        answers.set(afterRound, await this.thread.inTurn(id, (run) => run(field)));
      }
    }
  }

  onApplicationShutdown(): Promise<void> {
    return this.thread.close();
  }
}
