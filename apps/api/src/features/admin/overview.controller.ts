import type { Overview } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { Clock, DAY_MS } from '../../ground/clock';
import { Database } from '../../ground/storage/database';
import { Route, type Call } from '../../identity/access/route';
import { findPlayers } from '../../identity/players/find-players';
import { toPlayer } from '../../identity/players/player.entity';
import { Online } from '../../play/online';
import { LIVE, MatchRow } from '../../play/read-models/match.entity';
import { WAITING } from '../reports/report.entity';
import { reportsFor } from './reports/report-list';

const DAYS = 30;
const MAX_NAMED = 100;

@Controller()
export class OverviewController {
  constructor(
    private readonly database: Database,
    private readonly online: Online,
    private readonly clock: Clock,
  ) {}

  @Route('GET admin/overview')
  async overview({ caller: { player } }: Call<'GET admin/overview'>): Promise<Overview> {
    const { read } = this.database;
    const online = [...(await this.online.people()), ...(await this.online.bots())];
    const named = await findPlayers(read, online.slice(0, MAX_NAMED));
    return {
      online: { count: online.length, players: [...named.values()].map(toPlayer) },
      liveMatches: await read.countBy(MatchRow, { awaits: In(LIVE) }),
      days: await this.matchesByDay(),
      openReports: await (
        await reportsFor(read, player.id)
      )
        .andWhere({ status: In(WAITING) })
        .getCount(),
      databaseBytes: await this.database.sizeInBytes(),
    };
  }

  private async matchesByDay(): Promise<Overview['days']> {
    const first = Math.floor(this.clock.now() / DAY_MS) - DAYS + 1;
    const days: Overview['days'] = [];
    for (let from = first * DAY_MS; days.length < DAYS; from += DAY_MS) {
      const counted = await this.database.read
        .createQueryBuilder(MatchRow, 'm')
        .select('COUNT(*)', 'matches')
        .where('m.createdAt >= :from AND m.createdAt < :to', { from, to: from + DAY_MS })
        .getRawOne<{ matches: unknown }>();
      days.push({
        day: new Date(from).toISOString().slice(0, 10),
        matches: Number(counted?.matches),
      });
    }
    return days;
  }
}
