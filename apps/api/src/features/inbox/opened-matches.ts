import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Clock } from '../../ground/clock';
import { logFault } from '../../ground/log';
import { Database } from '../../ground/storage/database';
import { Presence } from '../../play/presence';
import { InboxRow } from './inbox.entity';
import { markSeen } from './seen';

/** A match tells its captain all that their inbox has to say of it, so opening it is seeing that. */
@Injectable()
export class OpenedMatches {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    presence: Presence,
  ) {
    presence.arrivals$.subscribe(({ matchId, playerId }) => {
      this.see(matchId, playerId).catch((error: unknown) => logFault('an inbox', error));
    });
  }

  /** It reads first, so that nearly every opening writes nothing. */
  private async see(matchId: string, playerId: string): Promise<void> {
    const unseen = await this.database.read.findBy(InboxRow, { playerId, seen: false });
    const ids = unseen.filter(({ details }) => details.matchId === matchId).map(({ id }) => id);
    if (ids.length === 0) return;
    await this.database.write((manager) =>
      markSeen(manager, playerId, { id: In(ids) }, this.clock.now()),
    );
  }
}
