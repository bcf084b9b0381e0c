import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Database } from '../../ground/storage/database';
import { Sweeper } from '../../play/scheduling/sweeper';
import { LAYOUT_TABLES } from './layout.entity';

const AT_ONCE = 500;

/** Layouts do not keep an idle guest from being cleared away, so they are cleared after them. */
@Injectable()
export class OwnerlessLayouts {
  constructor(database: Database, sweeper: Sweeper) {
    sweeper.everyHour(async () => {
      for (const table of LAYOUT_TABLES) {
        const gone = await database.read
          .createQueryBuilder(table, 'l')
          .select('DISTINCT l.player_id', 'id')
          .where('NOT EXISTS (SELECT 1 FROM players WHERE id = l.player_id)')
          .getRawMany<{ id: string }>();
        while (gone.length > 0) {
          const playerId = In(gone.splice(0, AT_ONCE).map(({ id }) => id));
          await database.write((manager) => manager.delete(table, { playerId }));
        }
      }
    });
  }
}
