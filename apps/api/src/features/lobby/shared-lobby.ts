import type { Lobby, RatedPlayer } from '@battleship/contracts';
import { Injectable } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import { Clock } from '../../ground/clock';
import { Peers } from '../../ground/peers/peers';
import { Database } from '../../ground/storage/database';
import { Online } from '../../play/online';
import { ratedPlayers } from '../challenges/rated-players';
import { openChallenges } from '../challenges/views';
import { BlockRow } from '../people/people.entity';
import { searching } from '../quick-match/searching';

const SHARED_FOR_MS = 1000;
const MOST_BOTS = 24;
/** Of those online, how many are looked up to find the best. */
const MOST_BOTS_RANKED = 500;

interface Snapshot {
  readonly lobby: Lobby;
  /** By player, the senders of open challenges whom they block or are blocked by. */
  readonly keptApart: ReadonlyMap<string, ReadonlySet<string>>;
}

async function keptApartFromAny(
  manager: EntityManager,
  senderIds: readonly string[],
): Promise<Snapshot['keptApart']> {
  const apart = new Map<string, Set<string>>();
  if (senderIds.length === 0) return apart;
  const add = (one: string, other: string): unknown =>
    apart.set(one, (apart.get(one) ?? new Set<string>()).add(other));
  const senders = In(senderIds);
  for (const block of await manager.findBy(BlockRow, [
    { playerId: senders },
    { otherId: senders },
  ])) {
    add(block.playerId, block.otherId);
    add(block.otherId, block.playerId);
  }
  return apart;
}

async function bestBots(manager: EntityManager, online: Iterable<string>): Promise<RatedPlayer[]> {
  const ids = [...online].slice(0, MOST_BOTS_RANKED);
  const named = await ratedPlayers(manager, ids);
  return ids
    .flatMap((id) => named(id, 'classic') ?? [])
    .sort((a, b) => (b.rating ?? 0) - (a.rating ?? 0) || a.name.localeCompare(b.name))
    .slice(0, MOST_BOTS);
}

/** Everybody who looks asks again and again, and all who ask within a second share one set of queries. */
@Injectable()
export class SharedLobby {
  private shared: { readonly at: number; readonly snapshot: Promise<Snapshot> } | null = null;

  constructor(
    private readonly database: Database,
    private readonly online: Online,
    private readonly peers: Peers,
    private readonly clock: Clock,
  ) {
    // A challenge that has just come or gone is told of at once.
    peers.on('lobby', () => (this.shared = null));
  }

  async seenBy(playerId: string | null): Promise<Lobby> {
    const now = this.clock.now();
    if (!this.shared || now - this.shared.at >= SHARED_FOR_MS)
      this.shared = { at: now, snapshot: this.read() };
    const { lobby, keptApart } = await this.shared.snapshot;
    const hidden = keptApart.get(playerId ?? '');
    if (!hidden) return lobby;
    return { ...lobby, challenges: lobby.challenges.filter(({ from }) => !hidden.has(from.id)) };
  }

  private async read(): Promise<Snapshot> {
    const { read } = this.database;
    const challenges = await openChallenges(read);
    return {
      lobby: {
        online: (await this.online.people()).size,
        searching: await searching(read, await this.peers.liveIds()),
        challenges,
        bots: await bestBots(read, await this.online.bots()),
      },
      keptApart: await keptApartFromAny(
        read,
        challenges.map(({ from }) => from.id),
      ),
    };
  }
}
