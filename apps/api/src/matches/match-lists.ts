import type { EarlierMatches, MyMatches, OpenMatch } from '@battleship/contracts';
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

  /** `null` if there is no such match. */
  async earlierThan(matchId: string): Promise<EarlierMatches | null> {
    const chain = await this.database.read
      .createQueryBuilder()
      .addCommonTableExpression(
        `SELECT id, previous_id, 0 FROM matches WHERE id = :matchId UNION ALL
         SELECT m.id, m.previous_id, chain.age + 1 FROM matches m JOIN chain ON m.id = chain.previous_id`,
        'chain',
        { recursive: true, columnNames: ['id', 'previous_id', 'age'] },
      )
      .select("(SELECT seat FROM seats WHERE match_id = chain.id AND result = 'won')", 'winner')
      .from('chain', 'chain')
      .orderBy('chain.age', 'DESC')
      .setParameters({ matchId })
      .getRawMany<{ winner: number | null }>();
    return chain.length > 0 ? { winners: chain.slice(0, -1).map(({ winner }) => winner) } : null;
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
    return rows.flatMap(({ id, preset, custom, size, phase, createdAt }) => {
      const ai = seats.flatMap((seat) => (seat.matchId === id && seat.ai ? [seat.ai] : []));
      return phase === 'finished' ? [] : [{ id, preset, custom, size, phase, ai, createdAt }];
    });
  }
}
