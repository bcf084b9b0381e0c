import type { Invitation, JoinedMatch, Room } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Throttle } from '@nestjs/throttler';
import { reachableOrigin } from '../../ground/http/reachable-origin';
import { languageOfReply } from '../../ground/languages';
import { valueOrThrow } from '../../ground/refusals';
import { Settings } from '../../ground/settings';
import { Route, type Call } from '../../identity/access/route';
import { RoomsService } from './rooms.service';

/** Every phone in a room asks again whenever a seat changes, and onlookers may share an address. */
const ROOM_LIMIT = { default: { limit: 3000 } };

@Controller()
export class RoomsController {
  constructor(
    private readonly rooms: RoomsService,
    private readonly settings: Settings,
  ) {}

  @Route('GET invitations/:code')
  async invitation({
    params: { code },
    caller,
    response,
  }: Call<'GET invitations/:code'>): Promise<Invitation> {
    const language = languageOfReply(response);
    return valueOrThrow(await this.rooms.invitation(code, caller?.player.id ?? null, language));
  }

  @Route('POST matches/join')
  async join({ body: join, caller }: Call<'POST matches/join'>): Promise<JoinedMatch> {
    return valueOrThrow(await this.rooms.join(join, caller));
  }

  @Route('GET matches/:id/room')
  @Throttle(ROOM_LIMIT)
  async room({
    params: { id },
    caller,
    request: { protocol, host },
  }: Call<'GET matches/:id/room'>): Promise<Room> {
    const room = valueOrThrow(await this.rooms.room(id, caller?.player.id ?? null));
    return { ...room, origin: reachableOrigin(`${protocol}://${host}`, this.settings) };
  }
}
