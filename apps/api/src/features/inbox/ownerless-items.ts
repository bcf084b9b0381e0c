import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Database } from '../../ground/storage/database';
import { Sweeper } from '../../play/scheduling/sweeper';
import { InboxRow } from './inbox.entity';

const AT_ONCE = 500;

/** An inbox does not keep an idle guest from being cleared away, so it is cleared after them. */
@Injectable()
export class OwnerlessItems {
  constructor(database: Database, sweeper: Sweeper) {
    sweeper.everyHour(async () => {
      const gone = await database.read.query<{ id: string }[]>(
        `SELECT player_id AS id FROM (SELECT DISTINCT player_id FROM inbox) owners
         WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = owners.player_id)`,
      );
      while (gone.length > 0) {
        const playerId = In(gone.splice(0, AT_ONCE).map(({ id }) => id));
        await database.write((manager) => manager.delete(InboxRow, { playerId }));
      }
    });
  }
}
