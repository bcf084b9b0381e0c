import type { SignedUp } from '@battleship/contracts';
import { accept, type Checked } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { Database } from '../../ground/storage/database';
import { newsOfName } from '../../identity/names/forced-names';
import { checkBan } from '../../identity/players/bans';
import { PlayerRow, toSelf } from '../../identity/players/player.entity';
import { forReading, hashRandomSecret, newRecoveryCode } from '../../identity/sessions/secrets';
import type { SessionRow } from '../../identity/sessions/session.entity';
import { SessionsService } from '../../identity/sessions/sessions.service';
import type { Visitor } from '../../identity/sessions/visitor';
import { PasswordThrottle } from './password-throttle';
import { passSecondStep, type GivenCode } from './two-step/second-step';

/** Answers again a sign-up, recovery or reset whose reply was lost. */
@Injectable()
export class Resends {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
    private readonly throttle: PasswordThrottle,
    private readonly clock: Clock,
  ) {}

  /**
   * Only hashes were kept of the token and recovery code that were lost, so both are replaced.
   * That gives no more than the password and the second step would anyway. `null` if the password
   * is not the account's.
   */
  async answer(
    first: SessionRow,
    password: string,
    given: GivenCode,
    visitor: Visitor,
  ): Promise<Checked<SignedUp> | null> {
    const { session, device } = visitor;
    const { playerId: id, receipt, receiptUntil } = first;
    const account = await this.database.read.findOneBy(PlayerRow, { id });
    if (!account?.passwordHash) return null;
    const { name, passwordHash } = account;
    const isRight = await this.throttle.atAccount(account, name, password, visitor);
    if (!isRight.ok) return isRight;
    if (!isRight.value) return null;
    const code = newRecoveryCode();
    return this.sessions.writeEnding(async (manager, end) => {
      const row = await manager.findOneBy(PlayerRow, { id, passwordHash });
      if (!row) return null;
      const ban = checkBan(row, this.clock.now());
      if (ban) return ban;
      const passed = await passSecondStep(manager, row, given, this.clock.now());
      if (!passed.ok) return passed;
      await manager.update(PlayerRow, { id }, { recoveryHash: hashRandomSecret(code) });
      const isOwn = session?.id === first.id;
      if (!isOwn) await end(id, { id: first.id });
      const { token } = isOwn
        ? session
        : await this.sessions.begin(manager, id, device, { receipt, receiptUntil });
      const news = await newsOfName(manager, row);
      return accept({ player: toSelf(row), token, recoveryCode: forReading(code), ...news });
    });
  }
}
