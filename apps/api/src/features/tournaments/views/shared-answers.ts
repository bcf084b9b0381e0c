import { LRUCache } from 'lru-cache';
import type { Clock } from '../../../ground/clock';
import type { StoredTournament } from '../log/tournament-cache';

/** For so long an answer may miss a change that is not in the log, such as a player's new flag. */
const SHARED_FOR_MS = 1000;

interface Shared<Answer> {
  readonly edition: string;
  readonly at: number;
  readonly answer: Promise<Answer>;
}

/** The edition of an answer that outlasts the steps in which a round's matches are opened. */
export const byVersion = ({ tournament }: StoredTournament): string => String(tournament.version);

/** A whole school asks the same again and again. They share one answer until the tournament changes. */
export class SharedAnswers<Answer> {
  private readonly answers: LRUCache<string, Shared<Answer>>;

  constructor(
    private readonly clock: Clock,
    most: number,
    private readonly editionOf = (stored: StoredTournament): string =>
      `${stored.tournament.version} ${stored.lastOpened}`,
  ) {
    this.answers = new LRUCache({ max: most });
  }

  of(stored: StoredTournament, part: number, make: () => Promise<Answer>): Promise<Answer> {
    const [key, now] = [`${stored.id} ${part}`, this.clock.now()];
    const edition = this.editionOf(stored);
    const known = this.answers.get(key);
    if (known?.edition === edition && now - known.at < SHARED_FOR_MS) return known.answer;
    const answer = make();
    this.answers.set(key, { edition, at: now, answer });
    answer.catch(() => this.answers.delete(key));
    return answer;
  }

  forget(id: string): void {
    for (const key of [...this.answers.keys()])
      if (key.startsWith(`${id} `)) this.answers.delete(key);
  }
}
