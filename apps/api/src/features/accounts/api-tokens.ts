import { createHmac } from 'node:crypto';
import type { CreatedToken } from '@battleship/contracts';
import { accept, refuse, type Checked } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { Database } from '../../ground/storage/database';
import { hashRandomSecret, newToken } from '../../identity/sessions/secrets';
import { SessionRow } from '../../identity/sessions/session.entity';
import { SessionsService, type Session } from '../../identity/sessions/sessions.service';

const MAX_TOKENS = 10;
/** Later than this, the same name is taken to mean another token. */
const RESENT_WITHIN_MS = 10 * 60 * 1000;

/** It can be made again from the stored receipt, but only with the sign-in that asked for it. */
function tokenFrom(receipt: string, maker: Session): string {
  return createHmac('sha256', maker.token).update(receipt).digest('base64url');
}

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
      for (const { id, tokenHash, receipt, receiptUntil, unused, name: known } of made) {
        if (known !== name || !unused || receipt === null || (receiptUntil ?? 0) <= now) continue;
        const token = tokenFrom(receipt, maker);
        if (hashRandomSecret(token) === tokenHash) return accept({ id, token });
      }
      if (made.length >= MAX_TOKENS) {
        return refuse('too-many-tokens', { most: MAX_TOKENS });
      }
      const receipt = newToken();
      const more = { bot: true, receipt, receiptUntil: now + RESENT_WITHIN_MS };
      return accept(
        await this.sessions.begin(manager, playerId, name, more, tokenFrom(receipt, maker)),
      );
    });
  }
}
