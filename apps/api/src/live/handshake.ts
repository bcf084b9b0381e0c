import { handshakeSchema, parse } from '@battleship/contracts';
import { accept, type Result } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import type { Socket } from 'socket.io';
import { tokenIn } from '../accounts/session-cookie';
import { SessionsService, type Session } from '../accounts/sessions.service';
import { isForeign } from '../server/origin';
import { FOREIGN_ORIGIN, NOT_SIGNED_IN } from '../server/refusals';
import { Settings } from '../server/settings';

/** Decides who a socket is as it connects, since Nest's guards do not run then. */
@Injectable()
export class Handshake {
  constructor(
    private readonly sessions: SessionsService,
    private readonly settings: Settings,
  ) {}

  /** With no sign-in a socket may still watch. A token that was given on purpose must be good. */
  async admit({ headers, auth }: Socket['handshake']): Promise<Result<Session | null>> {
    if (isForeign(headers, this.settings)) return FOREIGN_ORIGIN;
    const given = parse(handshakeSchema, auth);
    if (!given.ok) return given;
    const session = await this.sessions.find(given.value.token ?? tokenIn(headers));
    return given.value.token && !session ? NOT_SIGNED_IN : accept(session);
  }
}
