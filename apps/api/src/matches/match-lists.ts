import type {
  EarlierMatches,
  LiveMatches,
  MatchSummary,
  MyMatches,
  OpenMatch,
} from '@battleship/contracts';
import type { AiLevel, Match } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import { PlayerRow } from '../accounts/player.entity';
import { Clock } from '../server/clock';
import { Database } from '../storage/database';
import { summariesOf } from './match-summaries';
import { MatchRow, SeatRow } from './match.entity';
import { partyWins, type Round } from './party-wins';

const LONGEST_OPEN_LIST = 100;
const LONGEST_SERIES = 1000;
const LONGEST_LIVE_LIST = 30;
/** A match with a clock that has been quiet for this long has nobody at it. */
const LIVE_FOR_MS = 3 * 60 * 1000;

const LAST_EVENT_AT = '(SELECT at FROM events WHERE match_id = m.id ORDER BY version DESC LIMIT 1)';
const LAST_TURN = `(SELECT data FROM events WHERE match_id = m.id AND type = 'TurnStarted'
  ORDER BY version DESC LIMIT 1)`;
/** A pattern and no parser, so that one damaged log cannot spoil a list. */
const SEAT_IN_TURN = /"seat":(\d+)/;

/** Questions about many matches, answered from the read models and the tails of open logs. */
@Injectable()
export class MatchLists {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async of(playerId: string): Promise<MyMatches> {
    const { read } = this.database;
    const won = await read.countBy(SeatRow, { playerId, bot: false, result: 'won' });
    const lost = await read.countBy(SeatRow, { playerId, bot: false, result: 'lost' });
    return {
      open: await this.openMatchesOf(playerId),
      hosted: await this.hostedBy(playerId),
      stats: { played: won + lost, won },
    };
  }

  async live(): Promise<LiveMatches> {
    const { read } = this.database;
    const rows = await read
      .createQueryBuilder(MatchRow, 'm')
      .where({ awaits: 'people', listed: true })
      .andWhere(`${LAST_EVENT_AT} > :time`, { time: this.clock.now() - LIVE_FOR_MS })
      .orderBy('m.createdAt', 'DESC')
      .limit(LONGEST_LIVE_LIST)
      .getMany();
    return { matches: await summariesOf(read, rows) };
  }

  async earlierThan(matchId: string, match: Match): Promise<EarlierMatches> {
    const chain = await this.database.read
      .createQueryBuilder()
      .addCommonTableExpression(
        `SELECT id, previous_id, 0 FROM matches WHERE id = :matchId UNION ALL
         SELECT m.id, m.previous_id, chain.age + 1 FROM matches m JOIN chain ON m.id = chain.previous_id
         WHERE chain.age < ${LONGEST_SERIES}`,
        'chain',
        { recursive: true, columnNames: ['id', 'previous_id', 'age'] },
      )
      .select('chain.id', 'id')
      .addSelect('s.seat', 'seat')
      .addSelect('s.player_id', 'playerId')
      .addSelect('s.ai', 'ai')
      .from('chain', 'chain')
      .leftJoin('seats', 's', "s.match_id = chain.id AND s.result = 'won'")
      .orderBy('chain.age', 'DESC')
      .setParameters({ matchId })
      .getRawMany<Round & { ai: AiLevel | null }>();
    const earlier = chain.slice(0, -1);
    return {
      winners: earlier.map(({ seat }) => seat),
      victors: earlier.flatMap(({ seat, playerId, ai }) =>
        seat === null ? [] : [{ seat, playerId, ai }],
      ),
      ...(match.policy.rematch === 'next-round' && {
        wins: await partyWins(this.database.read, chain, match),
      }),
    };
  }

  /** The banned and the erased who still keep people waiting, unless staff reopened the match. */
  async absentForGood(): Promise<string[]> {
    const seats = await this.database.read
      .createQueryBuilder(MatchRow, 'm')
      .innerJoin(SeatRow, 's', 's.matchId = m.id')
      .innerJoin(PlayerRow, 'p', 'p.id = s.playerId')
      .select('DISTINCT p.id', 'id')
      .where({ awaits: 'people', rewound: false })
      .andWhere('(p.bannedUntil > :now OR p.erasedAt IS NOT NULL)', { now: this.clock.now() })
      .getRawMany<{ id: string }>();
    return seats.map(({ id }) => id);
  }

  async awaitingAi(): Promise<string[]> {
    return (await this.database.read.findBy(MatchRow, { awaits: 'ai' })).map(({ id }) => id);
  }

  private async hostedBy(screenId: string): Promise<MatchSummary[]> {
    const { read } = this.database;
    const rows = await read.find(MatchRow, {
      where: { screenId, finishedAt: IsNull() },
      order: { createdAt: 'DESC' },
      take: LONGEST_OPEN_LIST,
    });
    return rows.length === 0 ? [] : summariesOf(read, rows);
  }

  private async openMatchesOf(playerId: string): Promise<OpenMatch[]> {
    const { read } = this.database;
    const seats = await read
      .createQueryBuilder(SeatRow, 's')
      .innerJoin(MatchRow, 'm', 'm.id = s.matchId')
      .select('m.id', 'id')
      .addSelect('s.seat', 'seat')
      .addSelect('s.ready', 'ready')
      .addSelect(LAST_TURN, 'turn')
      .where({ playerId, finishedAt: IsNull() })
      .orderBy('m.createdAt', 'DESC')
      .limit(LONGEST_OPEN_LIST)
      .getRawMany<{ id: string; seat: number; ready: boolean | number; turn: string | null }>();
    const rows = await read.findBy(MatchRow, { id: In(seats.map(({ id }) => id)) });
    const summaries = await summariesOf(read, rows);
    return seats
      .flatMap(({ id, seat, ready, turn }): OpenMatch[] => {
        const summary = summaries.find((match) => match.id === id);
        if (!summary || summary.phase === 'finished') return [];
        const { phase, captains } = summary;
        const yourTurn =
          phase === 'battle' && turn !== null
            ? SEAT_IN_TURN.exec(turn)?.[1] === String(seat)
            : phase === 'placement' && !ready;
        return [{ ...summary, phase, seat, yourTurn, ai: captains.flatMap(({ ai }) => ai ?? []) }];
      })
      .sort((a, b) => urgency(b) - urgency(a));
  }
}

/** A person who is kept waiting comes before an AI, which does not mind. */
function urgency({ yourTurn, captains, ai }: OpenMatch): number {
  return Number(yourTurn) * (captains.length - ai.length > 1 ? 2 : 1);
}
