import { QUICK_MATCH, randomId, type Match } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { In, IsNull, type EntityManager, type FindOptionsWhere, Not, LessThan } from 'typeorm';
import { Clock } from '../../ground/clock';
import { Peers } from '../../ground/peers/peers';
import { secureRandom } from '../../ground/secure-random';
import { Database } from '../../ground/storage/database';
import { Openings } from '../../play/commands/openings';
import type { Projection } from '../../play/commands/recorder';
import { Sweeper } from '../../play/scheduling/sweeper';
import { ratingOf } from '../ratings/ratings';
import { pairUp } from './pair-up';
import { isClockedDuel } from './seek-guards';
import { SeekRow } from './seek.entity';

const ORPHAN_KEPT_MS = 60 * 60 * 1000;

function waitingIn({ people }: Match): FindOptionsWhere<SeekRow> {
  const inPerson = people.flatMap(({ playerId, isBot }) => (isBot ? [] : (playerId ?? [])));
  return { playerId: In(inPerson), matchId: IsNull() };
}

/** Part of a write: takes the captains of a duel out of the queue, but for the seeks that led to it. */
export async function withdrawSeeks(manager: EntityManager, match: Match): Promise<void> {
  await manager.delete(SeekRow, waitingIn(match));
}

/** In the same transaction, so that nobody is paired just as another duel of theirs begins. */
export const endSearchesOfDuel: Projection = async ({ manager, events, after: { match } }) => {
  if (isClockedDuel(match) && events.some(({ type }) => type === 'PlacementStarted'))
    await withdrawSeeks(manager, match);
};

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

  /** A socket that is there already keeps its place. */
  add(socketId: string, playerId: string, guest: boolean): Promise<void> {
    return this.database.write(async (manager) => {
      if (await manager.existsBy(SeekRow, { socketId })) return;
      const { mu: rating } = await ratingOf(manager, playerId);
      const [serverId, since] = [this.peers.id, this.clock.now()];
      await manager.insert(SeekRow, { socketId, serverId, playerId, guest, rating, since });
    });
  }

  async remove(socketIds: readonly string[]): Promise<void> {
    if (socketIds.length === 0) return;
    await this.database.write((manager) => manager.delete(SeekRow, { socketId: In(socketIds) }));
  }

  holdsAnyOf(match: Match): Promise<boolean> {
    return this.database.read.existsBy(SeekRow, waitingIn(match));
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
    const pairs = pairUp(waiting, this.clock.now());
    await Promise.all(pairs.map(([one, other]) => this.open(one, other)));
    return pairs.length > 0;
  }

  /** Removes the seeks of servers that have gone. */
  private async clearAway(now: number): Promise<void> {
    const serverId = Not(In(await this.peers.liveIds()));
    const since = LessThan(now - ORPHAN_KEPT_MS);
    await this.database.write((manager) => manager.delete(SeekRow, { serverId, since }));
  }

  private open(one: SeekRow, other: SeekRow): Promise<void> {
    return this.database.write(async (manager) => {
      const both = { socketId: In([one.socketId, other.socketId]), matchId: IsNull() };
      // Another server may have paired one of them, or they may have left.
      if ((await manager.countBy(SeekRow, both)) < 2) return;
      const request = { ...QUICK_MATCH, rated: !one.guest && !other.guest, listed: true };
      const players = [one, other].map(({ playerId, guest }) => ({ playerId, guest }));
      const matchId = randomId(secureRandom);
      const inAnyTab = { playerId: In([one.playerId, other.playerId]), matchId: IsNull() };
      await manager.update(SeekRow, inAnyTab, { matchId });
      await this.openings.pair(manager, matchId, { ...request, players });
    });
  }
}
