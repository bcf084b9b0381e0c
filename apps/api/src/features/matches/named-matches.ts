import type { ShownMatch } from '@battleship/contracts';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { In } from 'typeorm';
import { Clock } from '../../ground/clock';
import { Database } from '../../ground/storage/database';
import type { ReaderId } from '../../play/embargo';
import { MatchRow } from '../../play/read-models/match.entity';
import { summariesOf } from './match-summaries';
import { Positions } from './positions';

const SHARED_FOR_MS = 1000;
const KEPT = 2000;

/** Matches at a glance, for whoever knows their ids and so could watch them. */
@Injectable()
export class NamedMatches {
  /** A tournament's onlookers ask for the same few, so each is read once a second at most. */
  private readonly readings = new LRUCache<
    string,
    { readonly at: number; readonly batch: Promise<ShownMatch[]> }
  >({ max: KEPT });

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly positions: Positions,
  ) {}

  async withIds(ids: readonly string[], readerId: ReaderId): Promise<ShownMatch[]> {
    const [wanted, at] = [[...new Set(ids)], this.clock.now()];
    const due = wanted.filter(
      (id) => at - (this.readings.get(id)?.at ?? -Infinity) >= SHARED_FOR_MS,
    );
    const reading = { at, batch: this.read(due) };
    for (const id of due) this.readings.set(id, reading);
    const found = await Promise.all(
      wanted.map(async (id) =>
        (await this.readings.get(id)?.batch)?.find((match) => match.id === id),
      ),
    );
    return this.forReader(
      found.filter((match) => match !== undefined),
      readerId,
    );
  }

  /** A shared reading has no position of a hunt that is a secret. It is added, or the hunt left out. */
  private async forReader(
    shared: readonly ShownMatch[],
    readerId: ReaderId,
  ): Promise<ShownMatch[]> {
    const huntIds = shared.flatMap(({ id, hunt }) => (hunt ? id : []));
    if (huntIds.length === 0) return [...shared];
    const positions = await this.positions.of(huntIds, readerId);
    return shared.flatMap((match) => {
      const position = match.hunt ? positions.get(match.id) : match.position;
      return position === undefined ? [] : { ...match, position };
    });
  }

  private async read(ids: readonly string[]): Promise<ShownMatch[]> {
    if (ids.length === 0) return [];
    const rows = await this.database.read.findBy(MatchRow, { id: In(ids) });
    return rows.length === 0
      ? []
      : this.positions.addTo(await summariesOf(this.database.read, rows));
  }
}
