import { ladderFor, randomId, rulesOfQueue, type Match, type Queue } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { In, IsNull, type EntityManager, type FindOptionsWhere, Not, LessThan } from 'typeorm';
import { Clock } from '../../ground/clock';
import { Peers } from '../../ground/peers/peers';
import { secureRandom } from '../../ground/secure-random';
import { Database } from '../../ground/storage/database';
import { findPlayers } from '../../identity/players/find-players';
import { toPlayer } from '../../identity/players/player.entity';
import { beginningDuels, playingInPerson } from '../../play/commands/clocked-duels';
import { Openings } from '../../play/commands/openings';
import type { JointProjection } from '../../play/commands/recorder';
import { Sweeper } from '../../play/scheduling/sweeper';
import { keptApartFrom } from '../people/blocks';
import { BlockRow } from '../people/people.entity';
import { ratingOf } from '../ratings/ratings';
import { pairUp } from './pair-up';
import { SeekRow } from './seek.entity';

const ORPHAN_KEPT_MS = 60 * 60 * 1000;

function waitingAmong(playerIds: readonly string[]): FindOptionsWhere<SeekRow> {
  return { playerId: In(playerIds), matchId: IsNull() };
}

/** Part of a write: takes the captains of a duel out of the queue, but for the seeks that led to it. */
export async function withdrawSeeks(manager: EntityManager, match: Match): Promise<void> {
  await manager.delete(SeekRow, waitingAmong(playingInPerson(match)));
}

/** In the same transaction, so that nobody is paired just as another duel of theirs begins. */
export const endSearchesOfDuels: JointProjection = async (manager, entries) => {
  const playerIds = beginningDuels(entries);
  if (playerIds.length > 0) await manager.delete(SeekRow, waitingAmong(playerIds));
};

/** Part of a write that takes a player away. */
export async function endSearchesOf(manager: EntityManager, playerId: string): Promise<void> {
  await manager.delete(SeekRow, { playerId });
}

/** Who waits for a quick match. It is a table, so that any server can pair anybody. */
@Injectable()
export class SeekQueue {
  constructor(
    private readonly database: Database,
    private readonly openings: Openings,
    private readonly peers: Peers,
    private readonly clock: Clock,
    sweeper: Sweeper,
  ) {
    sweeper.everyHour((now) => this.clearAway(now));
  }

  /** A socket that is in that queue already keeps its place. One in the other changes over. */
  add(socketId: string, playerId: string, queue: Queue): Promise<void> {
    return this.database.write(async (manager) => {
      await manager.delete(SeekRow, { socketId, queue: Not(queue), matchId: IsNull() });
      if (await manager.existsBy(SeekRow, { socketId })) return;
      const { mu: rating } = await ratingOf(manager, playerId, ladderFor(queue));
      const [serverId, since] = [this.peers.id, this.clock.now()];
      await manager.insert(SeekRow, { socketId, serverId, playerId, queue, rating, since });
    });
  }

  async remove(socketIds: readonly string[]): Promise<void> {
    if (socketIds.length === 0) return;
    await this.database.write((manager) => manager.delete(SeekRow, { socketId: In(socketIds) }));
  }

  holdsAnyOf(match: Match): Promise<boolean> {
    return this.database.read.existsBy(SeekRow, waitingAmong(playingInPerson(match)));
  }

  /** The seeks of this server's sockets, paired or not. */
  own(): Promise<SeekRow[]> {
    return this.database.read.findBy(SeekRow, { serverId: this.peers.id });
  }

  /** Opens a match for each two who suit each other, and returns whether there were any. */
  async pair(): Promise<boolean> {
    const waiting = await this.database.read.findBy(SeekRow, {
      serverId: In(await this.peers.liveIds()),
      matchId: IsNull(),
    });
    if (waiting.length < 2) return false;
    const blocks = await this.blocksAmongSeekers();
    const pairs = pairUp(
      waiting,
      this.clock.now(),
      (one, other) => blocks.has(`${one} ${other}`) || blocks.has(`${other} ${one}`),
    );
    await Promise.all(pairs.map(([one, other]) => this.open(one, other)));
    return pairs.length > 0;
  }

  /** Each as the ids of the two players, with a space between. */
  private async blocksAmongSeekers(): Promise<Set<string>> {
    const blocks = await this.database.read
      .createQueryBuilder(BlockRow, 'b')
      .where('b.playerId IN (SELECT player_id FROM seeks)')
      .andWhere('EXISTS (SELECT 1 FROM seeks WHERE player_id = b.other_id)')
      .getMany();
    return new Set(blocks.map(({ playerId, otherId }) => `${playerId} ${otherId}`));
  }

  /** Removes the seeks of servers that have gone. */
  private async clearAway(now: number): Promise<void> {
    const serverId = Not(In(await this.peers.liveIds()));
    const since = LessThan(now - ORPHAN_KEPT_MS);
    await this.database.write((manager) => manager.delete(SeekRow, { serverId, since }));
  }

  private open(one: SeekRow, other: SeekRow): Promise<void> {
    return this.database.write(async (manager) => {
      const { queue } = one;
      const both = { socketId: In([one.socketId, other.socketId]), queue, matchId: IsNull() };
      // Another server may have paired one of them, or one may have left, or blocked the other.
      if ((await manager.countBy(SeekRow, both)) < 2) return;
      if ((await keptApartFrom(manager, one.playerId)).has(other.playerId)) return;
      const rows = await findPlayers(manager, [one.playerId, other.playerId]);
      const players = [one, other].map(({ playerId }) => {
        const row = rows.get(playerId);
        return { playerId, guest: !row || toPlayer(row).guest };
      });
      const rated = players.every(({ guest }) => !guest);
      const request = { preset: queue, rules: rulesOfQueue(queue), rated, listed: true };
      const matchId = randomId(secureRandom);
      const inAnyTab = { playerId: In([one.playerId, other.playerId]), matchId: IsNull() };
      await manager.update(SeekRow, inAnyTab, { matchId });
      await this.openings.pair(manager, matchId, { ...request, players });
    });
  }
}
