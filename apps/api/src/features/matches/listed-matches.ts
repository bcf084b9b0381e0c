import {
  LONGEST_LIVE_LIST,
  type LiveMatches,
  type LiveQuery,
  type RecentMatches,
  type ShownMatch,
} from '@battleship/contracts';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Clock } from '../../ground/clock';
import { Database } from '../../ground/storage/database';
import { MatchCache } from '../../play/log/match-cache';
import { MatchRow } from '../../play/read-models/match.entity';
import { summariesOf } from './match-summaries';
import { Positions } from './positions';

const LONGEST_RECENT_LIST = 6;
/** A match with a clock that has been quiet for this long has nobody at it. */
const LIVE_FOR_MS = 3 * 60 * 1000;
const SHARED_FOR_MS = 1000;

const LAST_EVENT_AT = '(SELECT at FROM events WHERE match_id = m.id ORDER BY version DESC LIMIT 1)';

/** The matches that anybody may come across, which are the quick matches and their rematches. */
@Injectable()
export class ListedMatches {
  /** Everybody who looks on asks again and again, and all who ask within a second get one answer. */
  private shared: { readonly at: number; readonly matches: Promise<ShownMatch[]> } | null = null;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly positions: Positions,
    cache: MatchCache,
  ) {
    // One that has just opened or ended is told of at once.
    cache.commits$.subscribe(({ log: { match }, after }) => {
      if (match.listed && (after === 0 || match.outcome)) this.shared = null;
    });
  }

  async live({ limit, keep }: LiveQuery): Promise<LiveMatches> {
    const now = this.clock.now();
    if (!this.shared || now - this.shared.at >= SHARED_FOR_MS) {
      this.shared = { at: now, matches: this.inProgress(now) };
    }
    const all = await this.shared.matches;
    const wanted = new Set(keep?.split(','));
    const others = [...wanted].filter((id) => !all.some((match) => match.id === id));
    return {
      matches: all.slice(0, limit),
      kept: [
        ...all.slice(limit).filter(({ id }) => wanted.has(id)),
        ...(await this.withIds(others)),
      ],
    };
  }

  async recent(): Promise<RecentMatches> {
    const rows = await this.database.read
      .createQueryBuilder(MatchRow, 'm')
      .where({ awaits: 'nobody', listed: true })
      .andWhere("EXISTS (SELECT 1 FROM seats WHERE match_id = m.id AND result = 'won')")
      // An index has this order, and none has that of the finish.
      .orderBy('m.createdAt', 'DESC')
      .limit(LONGEST_RECENT_LIST)
      .getMany();
    rows.sort((a, b) => (b.finishedAt ?? 0) - (a.finishedAt ?? 0));
    return { matches: await this.shown(rows) };
  }

  private async inProgress(now: number): Promise<ShownMatch[]> {
    const rows = await this.database.read
      .createQueryBuilder(MatchRow, 'm')
      .where({ awaits: 'people', listed: true })
      .andWhere(`${LAST_EVENT_AT} > :time`, { time: now - LIVE_FOR_MS })
      .orderBy('m.createdAt', 'DESC')
      .limit(LONGEST_LIVE_LIST)
      .getMany();
    return this.shown(rows);
  }

  private async withIds(ids: readonly string[]): Promise<ShownMatch[]> {
    if (ids.length === 0) return [];
    return this.shown(await this.database.read.findBy(MatchRow, { id: In(ids), listed: true }));
  }

  private async shown(rows: readonly MatchRow[]): Promise<ShownMatch[]> {
    if (rows.length === 0) return [];
    return this.positions.addTo(await summariesOf(this.database.read, rows));
  }
}
