import {
  rivalsAmong,
  type EarlierMatches,
  type MatchSummary,
  type MyMatches,
  type OpenMatch,
  type Player,
} from '@battleship/contracts';
import { earliestToday, trueDeadline, type Match } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import { Clock } from '../../ground/clock';
import { Database } from '../../ground/storage/database';
import { Availability } from '../../ground/uptime/availability';
import { readSeatsToMove } from '../../play/log/event-store';
import { readWaits } from '../../play/log/waits';
import { MatchRow, SeatRow } from '../../play/read-models/match.entity';
import { ownSeatsOf } from '../../play/read-models/own-seats';
import { summariesOf } from './match-summaries';
import { partyScore, type Round } from './party-score';
import { Positions } from './positions';

const LONGEST_OPEN_LIST = 100;
/** Up to three dates are today somewhere, and their hunts count against no limit. */
const MOST_HUNTS = 3;
const LONGEST_SERIES = 1000;
const MOST_TARGETS = 6;

/** Questions about many matches, answered from the read models and the tails of open logs. */
@Injectable()
export class MatchLists {
  constructor(
    private readonly database: Database,
    private readonly positions: Positions,
    private readonly availability: Availability,
    private readonly clock: Clock,
  ) {}

  async of(player: Player): Promise<MyMatches> {
    const { read } = this.database;
    const won = await read.countBy(SeatRow, { ...ownSeatsOf(player), result: 'won' });
    const lost = await read.countBy(SeatRow, { ...ownSeatsOf(player), result: 'lost' });
    return {
      open: await this.withTargets(await this.openMatchesOf(player.id), player.id),
      hosted: await this.hostedBy(player.id),
      stats: { played: won + lost, won },
    };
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
      .addSelect('s.side', 'side')
      .addSelect('s.result', 'result')
      .from('chain', 'chain')
      .leftJoin('seats', 's', 's.match_id = chain.id')
      .where('chain.age > 0')
      .orderBy('chain.age', 'DESC')
      .addOrderBy('s.seat', 'ASC')
      .setParameters({ matchId })
      .getRawMany<{ id: string } & (Round['seats'][number] | { seat: null })>();
    const seatsOf = new Map(chain.map(({ id }) => [id, new Array<Round['seats'][number]>()]));
    for (const row of chain) if (row.seat !== null) seatsOf.get(row.id)?.push(row);
    const earlier = [...seatsOf].map(([id, seats]): Round => ({ id, seats }));
    // A side wins together, and its first seat stands for it.
    const winners = earlier.map(({ seats }) => seats.find(({ result }) => result === 'won'));
    return {
      winners: winners.map((winner) => winner?.seat ?? null),
      victors: winners
        .filter((winner) => winner !== undefined)
        .map(({ seat, playerId, ai }) => ({ seat, playerId, ai })),
      ...(match.policy.rematch === 'next-round' &&
        (await partyScore(this.database.read, earlier, matchId, match))),
    };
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
      .where({ playerId, finishedAt: IsNull() })
      .andWhere('(m.huntDate IS NULL OR m.huntDate >= :today)', {
        today: earliestToday(this.clock.now()),
      })
      .orderBy('m.createdAt', 'DESC')
      .limit(LONGEST_OPEN_LIST + MOST_HUNTS)
      .getRawMany<{ id: string; seat: number; ready: boolean | number }>();
    const ids = seats.map(({ id }) => id);
    const rows = await read.findBy(MatchRow, { id: In(ids) });
    const toMove = await readSeatsToMove(read, ids);
    const deadlines = await this.deadlinesOf(rows);
    const summaries = await summariesOf(read, rows);
    const parties = new Set(rows.flatMap(({ id, screenId }) => (screenId === null ? [] : id)));
    return seats
      .flatMap(({ id, seat, ready }): OpenMatch[] => {
        const summary = summaries.find((match) => match.id === id);
        if (!summary || summary.phase === 'finished') return [];
        const { phase, captains } = summary;
        const yourTurn =
          phase === 'battle' ? toMove.get(id) === seat : phase === 'placement' && !ready;
        const ai = captains.flatMap((captain) => captain.ai ?? []);
        const isAlone = captains.length - ai.length === 1 && !parties.has(id);
        const dismissible = isAlone && phase !== 'battle';
        return [
          { ...summary, phase, seat, yourTurn, ai, dismissible, deadline: deadlines.get(id) },
        ];
      })
      .sort((a, b) => urgency(b) - urgency(a) || dueOf(a) - dueOf(b));
  }

  /** Of those that are slow, and have begun. */
  private async deadlinesOf(rows: readonly MatchRow[]): Promise<Map<string, number>> {
    const deadlines = new Map<string, number>();
    const slow = rows.filter(({ awaits }) => awaits === 'slow');
    if (slow.length === 0) return deadlines;
    await this.availability.isUpToDate();
    const waits = await readWaits(
      this.database.read,
      slow.map(({ id }) => id),
    );
    for (const { id, daysPerTurn } of slow) {
      const wait = waits.get(id);
      if (wait)
        deadlines.set(id, trueDeadline({ ...wait, rules: { daysPerTurn } }, this.availability));
    }
    return deadlines;
  }

  /** In a party, the target is the first rival who has a ship afloat. */
  private async withTargets(open: readonly OpenMatch[], playerId: string): Promise<OpenMatch[]> {
    const battles = open.filter(({ phase }) => phase === 'battle').slice(0, MOST_TARGETS);
    const positions = await this.positions.of(
      battles.map(({ id }) => id),
      playerId,
    );
    return open.map((match) => {
      const sectors = positions.get(match.id)?.sectors;
      const rivals = rivalsAmong(match).map(({ seat }) => seat);
      const target = sectors?.find(({ seat, afloat }) => rivals.includes(seat) && afloat > 0);
      return target ? { ...match, target } : match;
    });
  }
}

/** Somebody may be at a live match now, so that comes before any deadline. */
function dueOf({ yourTurn, deadline = 0 }: OpenMatch): number {
  return yourTurn ? deadline : 0;
}

/** A person who is kept waiting comes before an AI, which does not mind. A hunt comes after every match. */
function urgency({ yourTurn, captains, ai, hunt }: OpenMatch): number {
  if (hunt) return -1;
  return Number(yourTurn) * (captains.length - ai.length > 1 ? 2 : 1);
}
