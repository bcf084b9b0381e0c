import { refuse, type Refusal } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { Clock, DAY_MS } from '../../ground/clock';
import { Database } from '../../ground/storage/database';
import { ClockedDuels } from '../../play/commands/clocked-duels';
import { checkOpenMatches } from '../../play/commands/open-match-limit';
import { MatchRow, SeatRow } from '../../play/read-models/match.entity';

const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 8 * 60_000;

export const IN_A_DUEL = refuse('in-a-duel');

/** What stands between a player and the queue. */
@Injectable()
export class SeekGuards {
  constructor(
    private readonly database: Database,
    private readonly duels: ClockedDuels,
    private readonly clock: Clock,
  ) {}

  /** A quick match that they have been given and that still waits for its captains, or why not to seek. */
  async check(playerId: string): Promise<{ readonly awaitedIn: string } | Refusal | null> {
    const duels = await this.duels.of(playerId);
    const awaiting = duels.find(([, { awaitsArrival, listed }]) => awaitsArrival && listed);
    if (awaiting) return { awaitedIn: awaiting[0] };
    if (duels.some(([, match]) => this.duels.isRunning(match))) return IN_A_DUEL;
    return (
      (await checkOpenMatches(this.database.read, playerId, 1)) ??
      (await this.checkAborts(playerId))
    );
  }

  /** Anybody can be called away once. From the second abort in a day, the wait doubles with each. */
  private async checkAborts(playerId: string): Promise<Refusal | null> {
    const now = this.clock.now();
    const aborts = await this.database.read
      .createQueryBuilder(SeatRow, 's')
      .innerJoin(MatchRow, 'm', 'm.id = s.matchId AND m.listed')
      .where({ playerId, leftEarly: true, finishedAt: MoreThan(now - DAY_MS) })
      .getMany();
    if (aborts.length < 2) return null;
    const latest = Math.max(...aborts.map(({ finishedAt }) => finishedAt ?? 0));
    const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (aborts.length - 2));
    const seconds = Math.ceil(Math.min(wait, latest + wait - now) / 1000);
    if (seconds <= 0) return null;
    return refuse('queue-wait', { count: aborts.length, seconds });
  }
}
