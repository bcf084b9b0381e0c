import type { Followed, Player } from '@battleship/contracts';
import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import { Peers } from '../../ground/peers/peers';
import { Database } from '../../ground/storage/database';
import { toPlayer, type PlayerRow } from '../../identity/players/player.entity';
import { Online } from '../../play/online';
import { Presence } from '../../play/presence';
import { MatchRow, SeatRow } from '../../play/read-models/match.entity';
import { blockersOf } from './blocks';
import { FollowRow } from './people.entity';
import { closedTo } from './privacy';
import { tiedTo } from './ties';

const ORDER: readonly Followed['state'][] = ['online', 'playing', 'offline'];

interface OpenSeat {
  readonly playerId: string;
  readonly matchId: string;
  /** SQLite gives numbers. */
  readonly bot: boolean | number;
  readonly listed: boolean | number;
}

/** Those whom a player follows, and what each is doing. */
@Injectable()
export class FollowedPlayers {
  constructor(
    private readonly database: Database,
    private readonly online: Online,
    private readonly presence: Presence,
    private readonly peers: Peers,
  ) {}

  /** One who has blocked the follower is always offline to them. */
  async of(follower: Player): Promise<Followed[]> {
    const { read } = this.database;
    const players = await tiedTo(read, FollowRow, follower.id);
    if (players.length === 0) return [];
    const ids = players.map(({ id }) => id);
    const blockers = new Set(await blockersOf(read, follower.id));
    const online = await this.online.among(ids.filter((id) => !blockers.has(id)));
    const seats = await this.attendedSeats(players.filter(({ id }) => online.has(id)));
    const closed = await closedTo(read, ids, follower);
    return players
      .map((player): Followed => {
        const own = seats.filter(({ playerId }) => playerId === player.id);
        const shown = own.find(({ listed }) => listed);
        return {
          ...toPlayer(player),
          state: own.length > 0 ? 'playing' : online.has(player.id) ? 'online' : 'offline',
          ...(shown && { matchId: shown.matchId }),
          challengeable: !closed.has(player.id),
        };
      })
      .sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
  }

  /** Their own seats in live matches that are under way, and that they have open on any server. */
  private async attendedSeats(players: readonly PlayerRow[]): Promise<OpenSeat[]> {
    if (players.length === 0) return [];
    const seats = await this.database.read
      .createQueryBuilder(SeatRow, 's')
      .innerJoin(MatchRow, 'm', "m.id = s.matchId AND m.phase IN ('placement', 'battle')")
      .select('s.playerId', 'playerId')
      .addSelect('s.matchId', 'matchId')
      .addSelect('s.bot', 'bot')
      .addSelect('m.listed', 'listed')
      .where({ playerId: In(players.map(({ id }) => id)), finishedAt: IsNull() })
      .andWhere('m.daysPerTurn IS NULL AND m.huntDate IS NULL')
      .getRawMany<OpenSeat>();
    const bots = new Set(players.flatMap(({ id, ownerId }) => (ownerId === null ? [] : id)));
    const elsewhere = await this.peers.attendanceOf(seats.map(({ matchId }) => matchId));
    return seats.filter(({ playerId, matchId, bot }) => {
      const here = [...this.presence.watchersOf(matchId).values()].map((one) => one.playerId);
      const isThere = here.includes(playerId) || elsewhere.get(matchId)?.includes(playerId);
      return isThere && (!bot || bots.has(playerId));
    });
  }
}
