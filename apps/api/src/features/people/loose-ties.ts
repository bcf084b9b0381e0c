import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Database } from '../../ground/storage/database';
import { Sweeper } from '../../play/scheduling/sweeper';
import { TIES, type Ties } from './ties';

const AT_ONCE = 500;

/** Follows and blocks do not keep an idle guest from being cleared away, so they are cleared after them. */
@Injectable()
export class LooseTies {
  constructor(
    private readonly database: Database,
    sweeper: Sweeper,
  ) {
    sweeper.everyHour(async () => {
      for (const ties of TIES) {
        await this.clear(ties, 'playerId');
        await this.clear(ties, 'otherId');
      }
    });
  }

  private async clear(ties: Ties, end: 'playerId' | 'otherId'): Promise<void> {
    const gone = await this.database.read
      .createQueryBuilder(ties, 't')
      .select(`t.${end}`, 'id')
      .distinct()
      .where(`NOT EXISTS (SELECT 1 FROM players WHERE id = t.${end})`)
      .getRawMany<{ id: string }>();
    while (gone.length > 0) {
      const ids = In(gone.splice(0, AT_ONCE).map(({ id }) => id));
      await this.database.write((manager) => manager.delete(ties, { [end]: ids }));
    }
  }
}
