import { refuse, type Refusal, type Checked } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { normalizeIp } from '@nestjs/throttler';
import { MoreThan, type EntityManager } from 'typeorm';
import { Clock, DAY_MS } from '../server/clock';
import { TOO_MANY_REQUESTS } from '../server/refusals';
import { Settings } from '../server/settings';
import { OwnTallies, type Tallies } from '../server/tallies';
import { MatchRow, SeatRow } from './match.entity';

/** A branch copies a whole battle for the price of one request, and is kept for good. */
const BRANCHES_A_DAY = 100;
const BRANCHES_A_MINUTE_OF_ADDRESS = 150;

export async function checkBranches(
  manager: EntityManager,
  playerId: string,
  now: number,
): Promise<Refusal | null> {
  const made = await manager
    .createQueryBuilder(MatchRow, 'm')
    .innerJoin(SeatRow, 's', 's.matchId = m.id AND s.playerId = :playerId', { playerId })
    .where({ branch: true, createdAt: MoreThan(now - DAY_MS) })
    .getCount();
  return made < BRANCHES_A_DAY
    ? null
    : refuse('too-many-requests.branches', { count: BRANCHES_A_DAY });
}

/** Guests cost nothing, so one address could otherwise branch as ever new players. */
@Injectable()
export class BranchesByAddress {
  private readonly tallies: Tallies;

  constructor(
    private readonly settings: Settings,
    clock: Clock,
  ) {
    this.tallies = new OwnTallies(clock);
  }

  /** One that is refused is not counted, so a player past their own limit uses up nobody else's. */
  async allowing<T>(address: string, branch: () => Promise<Checked<T>>): Promise<Checked<T>> {
    if (!this.settings.rateLimits) return branch();
    const count = await this.tallies.take(normalizeIp(address), BRANCHES_A_MINUTE_OF_ADDRESS);
    if (!count) return TOO_MANY_REQUESTS;
    const made = await branch();
    if (!made.ok) await count.giveBack();
    return made;
  }
}
