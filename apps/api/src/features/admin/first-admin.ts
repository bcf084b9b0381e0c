import { refuse } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { Refused } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { PlayerRow } from '../../identity/players/player.entity';
import { hashRandomSecret, newToken } from '../../identity/sessions/secrets';
import { changeRole } from './players/change-role';

const USELESS_LINK = refuse('invalid-link.set-up');

/** The one-time link by which whoever started the server becomes its admin. It is never stored. */
@Injectable()
export class FirstAdmin {
  private tokenHash: string | null = null;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** The link's path, unless there is an admin. Its token follows a `#`, which no proxy logs. */
  async invite(): Promise<string | null> {
    if (await this.database.read.existsBy(PlayerRow, { role: 'admin' })) return null;
    const token = newToken();
    this.tokenHash = hashRandomSecret(token);
    return `/admin/setup#${token}`;
  }

  async claim(playerId: string, token: string): Promise<void> {
    const isRight = hashRandomSecret(token) === this.tokenHash;
    // After a restart the link is forgotten, but the admin whom it made may still send it again.
    const isAdmin = await this.database.read.existsBy(PlayerRow, { id: playerId, role: 'admin' });
    if (isAdmin && (isRight || this.tokenHash === null)) return;
    if (!isRight) throw new Refused(USELESS_LINK);
    await this.database.write(async (manager) => {
      const player = await manager.findOneByOrFail(PlayerRow, { id: playerId });
      if (player.role === 'admin') return;
      if (await manager.existsBy(PlayerRow, { role: 'admin' })) throw new Refused(USELESS_LINK);
      const act = { staffId: playerId, reason: 'By the set-up link' };
      await changeRole(manager, player, 'admin', act, this.clock.now());
    });
  }
}
