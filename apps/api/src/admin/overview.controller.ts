import { overviewSchema, type Overview } from '@battleship/contracts';
import { Controller, Get } from '@nestjs/common';
import { In } from 'typeorm';
import { Access, Caller } from '../accounts/access';
import { findPlayers } from '../accounts/find-players';
import { toPlayer } from '../accounts/player.entity';
import type { Session } from '../accounts/sessions.service';
import { DoorGateway } from '../live/door.gateway';
import { MatchRow, UNFINISHED } from '../matches/match.entity';
import { WAITING } from '../reports/report.entity';
import { Clock, DAY_MS } from '../server/clock';
import { Described } from '../server/schemas';
import { Database } from '../storage/database';
import { reportsFor } from './reports/report-list';

const DAYS = 30;
const MOST_NAMED = 100;

@Controller('admin')
export class OverviewController {
  constructor(
    private readonly database: Database,
    private readonly door: DoorGateway,
    private readonly clock: Clock,
  ) {}

  @Get('overview')
  @Access('moderator')
  @Described({ summary: 'The server at a glance', reply: overviewSchema })
  async overview(@Caller() { player }: Session): Promise<Overview> {
    const { read } = this.database;
    const online = await this.door.online();
    const named = await findPlayers(read, online.slice(0, MOST_NAMED));
    return {
      online: { count: online.length, players: [...named.values()].map(toPlayer) },
      liveMatches: await read.countBy(MatchRow, { awaits: In(UNFINISHED) }),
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
