import { plainAim, type Fire, type Match, type Seat } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { Presence } from '../presence';
import { Broadcaster } from '../sockets/broadcaster';

const BEFORE_AIMING_MS = 600;
const AIMING_MS = 800;
const HURRIED_MS = 90;

/** Spaces the AIs' shots in a party, so that the whole room can follow. Elsewhere clients keep the pace. */
@Injectable()
export class AiPacer {
  constructor(
    private readonly broadcaster: Broadcaster,
    private readonly presence: Presence,
    private readonly clock: Clock,
  ) {}

  /** Settles when this AI's move may be made. */
  async leadUpTo(
    matchId: string,
    match: Match,
    seat: Seat,
    { target, squares, weapon, direction }: Fire,
  ): Promise<void> {
    if (match.policy.host === 'captain' || this.presence.watchersOf(matchId).size === 0) return;
    if (!match.afloat.some((captain) => captain.isPerson)) return this.wait(HURRIED_MS);
    await this.wait(BEFORE_AIMING_MS);
    for (const square of squares.slice(0, 1)) {
      const aim = weapon ? plainAim({ weapon, square, direction }) : { square };
      this.broadcaster.show({ name: 'aim', body: { matchId, seat, target, ...aim } });
    }
    await this.wait(AIMING_MS);
  }

  private wait(milliseconds: number): Promise<void> {
    return new Promise((resolve) => this.clock.at(this.clock.now() + milliseconds, resolve));
  }
}
