import type { MyMatches, OpenMatch } from '@battleship/contracts';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Database } from '../storage/database';
import { MatchRow, SeatRow } from './match.entity';

const LONGEST_LIST = 20;

/** Questions about many matches, answered from the read models. */
@Injectable()
export class MatchLists {
  constructor(private readonly database: Database) {}

  async of(playerId: string): Promise<MyMatches> {
    const { read } = this.database;
    const won = await read.countBy(SeatRow, { playerId, result: 'won' });
    const lost = await read.countBy(SeatRow, { playerId, result: 'lost' });
    return { open: await this.openMatchesOf(playerId), stats: { played: won + lost, won } };
  }

  async awaitingAi(): Promise<string[]> {
    return (await this.database.read.findBy(MatchRow, { awaits: 'ai' })).map(({ id }) => id);
  }

  /** The matches that people have left untouched since that time, by the tails of their logs. */
  async idleSince(time: number): Promise<string[]> {
    const idle = await this.database.read
      .createQueryBuilder(MatchRow, 'm')
      .where({ awaits: 'people' })
      .andWhere(
        '(SELECT at FROM events WHERE match_id = m.id ORDER BY version DESC LIMIT 1) <= :time',
        { time },
      )
      .getMany();
    return idle.map(({ id }) => id);
  }

  private async openMatchesOf(playerId: string): Promise<OpenMatch[]> {
    const { read } = this.database;
    const rows = await read
      .createQueryBuilder(MatchRow, 'm')
      .innerJoin(SeatRow, 's', 's.matchId = m.id AND s.playerId = :playerId', { playerId })
      .where('m.finishedAt IS NULL')
      .orderBy('m.createdAt', 'DESC')
      .limit(LONGEST_LIST)
      .getMany();
    const seats = await read.findBy(SeatRow, { matchId: In(rows.map(({ id }) => id)) });
    return rows.flatMap(({ id, preset, size, phase, createdAt }) => {
      const ai = seats.flatMap((seat) => (seat.matchId === id && seat.ai ? [seat.ai] : []));
      return phase === 'finished' ? [] : [{ id, preset, size, phase, ai, createdAt }];
    });
  }
}
