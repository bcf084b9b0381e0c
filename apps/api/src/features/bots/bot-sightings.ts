import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Database } from '../../ground/storage/database';
import { PlayerRow } from '../../identity/players/player.entity';
import { Online } from '../../play/online';
import { Sweeper } from '../../play/scheduling/sweeper';

const AT_ONCE = 500;

/** A player is seen when they make a request, but a bot may wait on one socket for days and make none. */
@Injectable()
export class BotSightings {
  constructor(database: Database, online: Online, sweeper: Sweeper) {
    sweeper.everyHour(async (lastSeenAt) => {
      const ids = [...(await online.bots())];
      while (ids.length > 0) {
        const id = In(ids.splice(0, AT_ONCE));
        await database.write((manager) => manager.update(PlayerRow, { id }, { lastSeenAt }));
      }
    });
  }
}
