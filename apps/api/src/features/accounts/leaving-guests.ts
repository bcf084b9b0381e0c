import { Injectable } from '@nestjs/common';
import type { Session } from '../../identity/sessions/sessions.service';
import { Resignations } from '../../play/commands/resignations';
import { Merges } from './merges';

/** A guest has only their cookie. When it is replaced nobody can play their matches any more. */
@Injectable()
export class LeavingGuests {
  constructor(
    private readonly merges: Merges,
    private readonly resignations: Resignations,
  ) {}

  /** Resigns their unfinished matches, so that no rival waits for them. */
  async leaveBehind(session: Session | null): Promise<void> {
    if (session?.player.guest) await this.resignations.resignAll(session.player.id);
  }

  bringOrLeave(session: Session | null, accountId: string, brings = false): Promise<void> {
    return brings ? this.merges.merge(session, accountId) : this.leaveBehind(session);
  }
}
