import type { Checked } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { normalizeIp } from '@nestjs/throttler';
import { Clock } from '../../ground/clock';
import { type Tallies, OwnTallies } from '../../ground/limits/tallies';
import { TOO_MANY_REQUESTS } from '../../ground/refusals';
import { Settings } from '../../ground/settings';

const BRANCHES_A_MINUTE_OF_ADDRESS = 150;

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
