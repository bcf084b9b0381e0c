import { Injectable } from '@nestjs/common';
import { Departures } from './departures';
import type { Session } from './sessions.service';

/** A guest has only their cookie. When it is replaced nobody can play their matches any more. */
@Injectable()
export class LeavingGuests {
  constructor(private readonly departures: Departures) {}

  /** Resigns their unfinished matches, so that no rival waits for them. */
  async leaveBehind(session: Session | null): Promise<void> {
    if (session?.player.guest) await this.departures.resignAll(session.player.id);
  }

  bringOrLeave(session: Session | null, accountId: string, brings = false): Promise<void> {
    return brings ? this.departures.merge(session, accountId) : this.leaveBehind(session);
  }
}
