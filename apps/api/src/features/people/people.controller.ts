import type { FollowList, HeadToHead, PlayerList, Privacy, Relation } from '@battleship/contracts';
import { refuse } from '@battleship/engine';
import { Controller } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { Refused, throwIf } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { Route, type Call } from '../../identity/access/route';
import { toPlayer } from '../../identity/players/player.entity';
import { Blocking } from './blocking';
import { hasBlocked } from './blocks';
import { FollowedPlayers } from './followed-players';
import { headToHead } from './head-to-head';
import { BlockRow, FollowRow, PrivacyRow } from './people.entity';
import { challengersOf, takesChallengesFrom } from './privacy';
import { searchPlayers } from './search';
import { existingPlayer, follow, presentCaller, tiedTo, untie } from './ties';

@Controller()
export class PeopleController {
  constructor(
    private readonly database: Database,
    private readonly followed: FollowedPlayers,
    private readonly blocking: Blocking,
    private readonly clock: Clock,
  ) {}

  @Route('GET players')
  async search({ query: { q } }: Call<'GET players'>): Promise<PlayerList> {
    return { players: await searchPlayers(this.database.read, q, this.clock.now()) };
  }

  @Route('GET players/:id/versus/:otherId')
  async versus({ params }: Call<'GET players/:id/versus/:otherId'>): Promise<HeadToHead> {
    const { read } = this.database;
    const player = await existingPlayer(read, params.id);
    return headToHead(read, player, await existingPlayer(read, params.otherId));
  }

  @Route('GET me/relations/:playerId')
  async relation({
    params,
    caller: { player },
  }: Call<'GET me/relations/:playerId'>): Promise<Relation> {
    const { read } = this.database;
    const other = await existingPlayer(read, params.playerId);
    const isAnotherAccount = other.nameKey !== null && other.id !== player.id;
    return {
      following: await read.existsBy(FollowRow, { playerId: player.id, otherId: other.id }),
      blocking: await hasBlocked(read, player.id, other.id),
      challengeable: isAnotherAccount && (await takesChallengesFrom(read, other.id, player)),
    };
  }

  @Route('GET me/follows')
  async follows({ caller: { player } }: Call<'GET me/follows'>): Promise<FollowList> {
    return { players: await this.followed.of(player) };
  }

  @Route('PUT me/follows/:playerId')
  follow({ params, caller: { player } }: Call<'PUT me/follows/:playerId'>): Promise<void> {
    return this.database.write(async (manager) => {
      const { id } = await presentCaller(manager, player.id);
      const other = await existingPlayer(manager, params.playerId);
      throwIf(await follow(manager, id, other, this.clock.now()));
    });
  }

  @Route('DELETE me/follows/:playerId')
  unfollow({ params, caller: { player } }: Call<'DELETE me/follows/:playerId'>): Promise<void> {
    return this.database.write((manager) => untie(manager, FollowRow, player.id, params.playerId));
  }

  @Route('GET me/blocks')
  async blocks({ caller: { player } }: Call<'GET me/blocks'>): Promise<PlayerList> {
    return { players: (await tiedTo(this.database.read, BlockRow, player.id)).map(toPlayer) };
  }

  @Route('PUT me/blocks/:playerId')
  block({ params, caller: { player } }: Call<'PUT me/blocks/:playerId'>): Promise<void> {
    return this.blocking.block(player.id, params.playerId);
  }

  @Route('DELETE me/blocks/:playerId')
  unblock({ params, caller: { player } }: Call<'DELETE me/blocks/:playerId'>): Promise<void> {
    return this.database.write((manager) => untie(manager, BlockRow, player.id, params.playerId));
  }

  @Route('GET me/privacy')
  async privacy({ caller: { player } }: Call<'GET me/privacy'>): Promise<Privacy> {
    return { challengers: await challengersOf(this.database.read, player.id) };
  }

  @Route('PUT me/privacy')
  async choosePrivacy({ body, caller: { player } }: Call<'PUT me/privacy'>): Promise<Privacy> {
    if (player.guest) throw new Refused(refuse('account-needed'));
    await this.database.write(async (manager) => {
      const { id: playerId } = await presentCaller(manager, player.id);
      await manager.upsert(PrivacyRow, { playerId, ...body }, ['playerId']);
    });
    return body;
  }
}
