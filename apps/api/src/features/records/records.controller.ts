import type { HidingMap, History, Leaderboard, Profile } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { NO_SUCH_PLAYER, Refused } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { Route, type Call } from '../../identity/access/route';
import { findPlayer } from '../../identity/players/find-players';
import type { PlayerRow } from '../../identity/players/player.entity';
import { Positions } from '../matches/positions';
import { leaderboard } from '../ratings/standings';
import { hidingMapOf, historyOf, profileOf } from './profile';

@Controller()
export class RecordsController {
  constructor(
    private readonly database: Database,
    private readonly positions: Positions,
  ) {}

  @Route('GET players/:id')
  async profile({ params: { id } }: Call<'GET players/:id'>): Promise<Profile> {
    return profileOf(this.database.read, await this.player(id));
  }

  @Route('GET players/:id/matches')
  async history({
    params: { id },
    query: { page },
  }: Call<'GET players/:id/matches'>): Promise<History> {
    return historyOf(this.database.read, this.positions, (await this.player(id)).id, page);
  }

  @Route('GET me/hiding')
  hiding({ caller: { player } }: Call<'GET me/hiding'>): Promise<HidingMap> {
    return hidingMapOf(this.database.read, player.id);
  }

  @Route('GET leaderboards/:board')
  leaderboard({ params: { board } }: Call<'GET leaderboards/:board'>): Promise<Leaderboard> {
    return leaderboard(this.database.read, board);
  }

  private async player(id: string): Promise<PlayerRow> {
    const player = await findPlayer(this.database.read, id);
    if (!player) throw new Refused(NO_SUCH_PLAYER);
    return player;
  }
}
