import type { SignedIn } from '@battleship/contracts';
import { Injectable } from '@nestjs/common';
import { Database } from '../../ground/storage/database';
import { findPlayer } from '../../identity/players/find-players';
import { toSelf } from '../../identity/players/player.entity';
import type { Session } from '../../identity/sessions/sessions.service';
import { Resignations } from '../../play/commands/resignations';
import { Merges } from './merges';

/** A guest has only their cookie. When it is replaced nobody can play their matches any more. */
@Injectable()
export class LeavingGuests {
  constructor(
    private readonly database: Database,
    private readonly merges: Merges,
    private readonly resignations: Resignations,
  ) {}

  /** Resigns their unfinished matches, so that no rival waits for them. */
  async leaveBehind(session: Session | null): Promise<void> {
    if (session?.player.guest) await this.resignations.resignAll(session.player.id);
  }

  /** Gives the reply to their sign-in, with the flag that they may have brought. */
  async bringOrLeave<T extends SignedIn>(
    session: Session | null,
    entered: T,
    brings = false,
  ): Promise<T> {
    const { id } = entered.player;
    await (brings ? this.merges.merge(session, entered) : this.leaveBehind(session));
    const row = brings ? await findPlayer(this.database.read, id) : null;
    return row ? { ...entered, player: toSelf(row) } : entered;
  }
}
