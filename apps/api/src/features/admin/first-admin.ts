import { refuse } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Clock } from '../../ground/clock';
import { logFault } from '../../ground/log';
import { Peers } from '../../ground/peers/peers';
import { Refused } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { PlayerRow } from '../../identity/players/player.entity';
import { hashRandomSecret, newToken } from '../../identity/sessions/secrets';
import { changeRole } from './players/change-role';
import { SetupLinkRow } from './setup-link.entity';

const USELESS_LINK = refuse('invalid-link.set-up');

/** The one-time link by which whoever started a server becomes the admin, on any server of the cluster. */
@Injectable()
export class FirstAdmin {
  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly clock: Clock,
  ) {}

  /** The link's path, unless there is an admin. Its token follows a `#`, which no proxy logs. */
  async invite(): Promise<string | null> {
    if (await this.database.read.existsBy(PlayerRow, { role: 'admin' })) return null;
    const token = newToken();
    const link = { tokenHash: hashRandomSecret(token), serverId: this.peers.id };
    try {
      await this.database.write((manager) => manager.insert(SetupLinkRow, link));
    } catch (error) {
      // A server on a full disk still starts, and shows its matches.
      logFault('storing the set-up link', error);
      return null;
    }
    return `/admin/setup#${token}`;
  }

  async claim(playerId: string, token: string): Promise<void> {
    const link = { tokenHash: hashRandomSecret(token), serverId: In(await this.peers.liveIds()) };
    await this.database.write(async (manager) => {
      const player = await manager.findOneByOrFail(PlayerRow, { id: playerId });
      // The admin whom it made may send it again, if the reply was lost.
      if (player.role === 'admin') return;
      const isGood =
        (await manager.existsBy(SetupLinkRow, link)) &&
        !(await manager.existsBy(PlayerRow, { role: 'admin' }));
      if (!isGood) throw new Refused(USELESS_LINK);
      const act = { staffId: playerId, reason: 'By the set-up link' };
      await changeRole(manager, player, 'admin', act, this.clock.now());
    });
  }
}
