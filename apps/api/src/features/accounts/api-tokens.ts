import type { CreatedToken } from '@battleship/contracts';
import { accept, refuse, type Checked } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { Database } from '../../ground/storage/database';
import { repeatableToken, tokenAgain } from '../../identity/sessions/repeatable-tokens';
import { SessionRow } from '../../identity/sessions/session.entity';
import { SessionsService, type Session } from '../../identity/sessions/sessions.service';

const MAX_TOKENS = 10;

@Injectable()
export class ApiTokens {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
    private readonly clock: Clock,
  ) {}

  /** Asking again for a token of the same name that has not been used gives that same token. */
  create(maker: Session, name: string): Promise<Checked<CreatedToken>> {
    const playerId = maker.player.id;
    return this.database.write(async (manager) => {
      const now = this.clock.now();
      const made = await manager.findBy(SessionRow, { playerId, bot: true });
      for (const session of made) {
        const token = session.name === name && tokenAgain(session, maker.token, now);
        if (token) return accept({ id: session.id, token });
      }
      if (made.length >= MAX_TOKENS) {
        return refuse('too-many-tokens', { most: MAX_TOKENS });
      }
      const { token, columns } = repeatableToken(maker.token, now);
      return accept(await this.sessions.begin(manager, playerId, name, columns, token));
    });
  }
}
