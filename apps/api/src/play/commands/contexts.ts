import type { Actor, Context, MatchLog } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { secureRandom } from '../../ground/secure-random';
import { Searches } from '../ai/searches';
import { Presence } from '../presence';

export const SYSTEM: Actor = { kind: 'system' };

/** Gives the engine what it needs from outside a match: the time, dice, and who is connected. */
@Injectable()
export class Contexts {
  constructor(
    private readonly presence: Presence,
    private readonly clock: Clock,
  ) {}

  /**
   * A decision that may deal a fleet needs the `searches` that `Dealer.supplying` lends. `elsewhere`
   * are players who have just been found to be connected through other servers.
   */
  of(
    matchId: string,
    log: MatchLog,
    actor: Actor,
    searches?: Searches,
    elsewhere?: readonly string[],
  ): Context {
    const awaySince = this.presence.awaySince(matchId);
    return {
      actor,
      now: this.clock.now(),
      random: secureRandom,
      awaySince: elsewhere ? (id) => (elsewhere.includes(id) ? null : awaySince(id)) : awaySince,
      hideFleet: (level, rules) => (searches ?? new Searches()).hideFleet(level, rules),
      uptime: this.presence.uptimeOf(matchId),
      log,
    };
  }
}
