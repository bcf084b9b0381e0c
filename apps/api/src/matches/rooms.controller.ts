import {
  codeParamsSchema,
  idParamsSchema,
  invitationSchema,
  joinedMatchSchema,
  joinSchema,
  roomSchema,
  type CodeParams,
  type IdParams,
  type Invitation,
  type Join,
  type JoinedMatch,
  type Room,
} from '@battleship/contracts';
import { Body, Controller, Get, Param, Post, Req } from '@nestjs/common';
import { Throttle } from '@nestjs/throttler';
import type { Request } from 'express';
import { Access, Caller } from '../accounts/access';
import type { Session } from '../accounts/sessions.service';
import { reachableOrigin } from '../server/reachable-origin';
import { valueOrThrow } from '../server/refusals';
import { Described, parsedBy } from '../server/schemas';
import { Settings } from '../server/settings';
import { RoomsService } from './rooms.service';

/** Every phone in a room asks again whenever a seat changes, and onlookers may share an address. */
const ROOM_LIMIT = { default: { limit: 3000 } };

@Controller()
export class RoomsController {
  constructor(
    private readonly rooms: RoomsService,
    private readonly settings: Settings,
  ) {}

  @Get('invitations/:code')
  @Access('reader')
  @Described({
    summary: 'What a room code invites to',
    params: codeParamsSchema,
    reply: invitationSchema,
  })
  async invitation(
    @Param(parsedBy(codeParamsSchema)) { code }: CodeParams,
    @Caller() caller: Session | null,
  ): Promise<Invitation> {
    return valueOrThrow(await this.rooms.invitation(code, caller?.player.id ?? null));
  }

  @Post('matches/join')
  @Access('player')
  @Described({ summary: 'Take a seat by room code', body: joinSchema, reply: joinedMatchSchema })
  async join(
    @Body(parsedBy(joinSchema)) join: Join,
    @Caller() caller: Session,
  ): Promise<JoinedMatch> {
    return valueOrThrow(await this.rooms.join(join, caller));
  }

  @Get('matches/:id/room')
  @Access('reader')
  @Throttle(ROOM_LIMIT)
  @Described({
    summary: 'A match’s captains by name, and its code',
    params: idParamsSchema,
    reply: roomSchema,
  })
  async room(
    @Param(parsedBy(idParamsSchema)) { id }: IdParams,
    @Caller() caller: Session | null,
    @Req() { protocol, host }: Request,
  ): Promise<Room> {
    const room = valueOrThrow(await this.rooms.room(id, caller?.player.id ?? null));
    return { ...room, origin: reachableOrigin(`${protocol}://${host}`, this.settings) };
  }
}
