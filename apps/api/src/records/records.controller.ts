import {
  boardParamsSchema,
  hidingMapSchema,
  historySchema,
  idParamsSchema,
  leaderboardSchema,
  pageQuerySchema,
  profileSchema,
  type BoardParams,
  type HidingMap,
  type History,
  type IdParams,
  type Leaderboard,
  type PageQuery,
  type Profile,
} from '@battleship/contracts';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { Access, Caller } from '../accounts/access';
import { findPlayer } from '../accounts/find-players';
import type { PlayerRow } from '../accounts/player.entity';
import type { Session } from '../accounts/sessions.service';
import { NO_SUCH_PLAYER, Refused } from '../server/refusals';
import { Described, parsedBy } from '../server/schemas';
import { Database } from '../storage/database';
import { hidingMapOf, historyOf, profileOf } from './profile';
import { leaderboard } from './standings';

@Controller()
export class RecordsController {
  constructor(private readonly database: Database) {}

  @Get('players/:id')
  @Access('reader')
  @Described({
    summary: 'A player’s rating and record',
    params: idParamsSchema,
    reply: profileSchema,
  })
  async profile(@Param(parsedBy(idParamsSchema)) { id }: IdParams): Promise<Profile> {
    return profileOf(this.database.read, await this.player(id));
  }

  @Get('players/:id/matches')
  @Access('reader')
  @Described({
    summary: 'A page of a player’s finished matches',
    params: idParamsSchema,
    query: pageQuerySchema,
    reply: historySchema,
  })
  async history(
    @Param(parsedBy(idParamsSchema)) { id }: IdParams,
    @Query(parsedBy(pageQuerySchema)) { page }: PageQuery,
  ): Promise<History> {
    return historyOf(this.database.read, (await this.player(id)).id, page);
  }

  @Get('me/hiding')
  @Access('person')
  @Described({ summary: 'Where the caller tends to hide ships', reply: hidingMapSchema })
  hiding(@Caller() { player }: Session): Promise<HidingMap> {
    return hidingMapOf(this.database.read, player.id);
  }

  @Get('leaderboards/:board')
  @Access('reader')
  @Described({
    summary: 'The best by rating, or against one AI level',
    params: boardParamsSchema,
    reply: leaderboardSchema,
  })
  leaderboard(@Param(parsedBy(boardParamsSchema)) { board }: BoardParams): Promise<Leaderboard> {
    return leaderboard(this.database.read, board);
  }

  private async player(id: string): Promise<PlayerRow> {
    const player = await findPlayer(this.database.read, id);
    if (!player) throw new Refused(NO_SUCH_PLAYER);
    return player;
  }
}
