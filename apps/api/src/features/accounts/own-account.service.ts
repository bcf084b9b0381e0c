import type { Flag, Me, PasswordChange, RecoveryCode } from '@battleship/contracts';
import { accept, refuse, type Refusal, type Checked } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { IsNull, MoreThan, Not } from 'typeorm';
import { Clock } from '../../ground/clock';
import { NOT_SIGNED_IN } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { checkName } from '../../identity/names/check-name';
import { checkNotTakenAway } from '../../identity/names/forced-names';
import { renamePlayer } from '../../identity/names/rename-player';
import { findPlayer } from '../../identity/players/find-players';
import { NO_RESET, PlayerRow } from '../../identity/players/player.entity';
import { receiptFor } from '../../identity/sessions/receipts';
import { forReading, hashRandomSecret, newRecoveryCode } from '../../identity/sessions/secrets';
import { SessionRow } from '../../identity/sessions/session.entity';
import { SessionsService, type Session } from '../../identity/sessions/sessions.service';
import { markNameSeen } from '../inbox/staff-word';
import { checkPassword } from './check-password';
import { Erasures } from './erasures';
import { PasswordThrottle } from './password-throttle';
import { Passwords } from './passwords';

/** What players may do to their own accounts. */
@Injectable()
export class OwnAccountService {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
    private readonly passwords: Passwords,
    private readonly throttle: PasswordThrottle,
    private readonly erasures: Erasures,
    private readonly clock: Clock,
  ) {}

  async rename({ player }: Session, name: string): Promise<Checked<Me>> {
    const refusal = checkName(name);
    if (refusal) return refusal;
    return this.database.write(async (manager) => {
      const [row, now] = [await findPlayer(manager, player.id), this.clock.now()];
      // A guest who has just been merged must not rename the account.
      if (row?.id !== player.id) return NOT_SIGNED_IN;
      const takenAway = await checkNotTakenAway(manager, row.id, name, now);
      if (takenAway) return takenAway;
      await renamePlayer(manager, row, name, now);
      await markNameSeen(manager, row.id, now);
      return accept({ player: { ...player, name } });
    });
  }

  chooseFlag({ player }: Session, flag: Flag): Promise<Checked<Me>> {
    return this.database.write(async (manager) => {
      const stillThere = { id: player.id, mergedInto: IsNull(), erasedAt: IsNull() };
      const { affected } = await manager.update(PlayerRow, stillThere, { flag });
      return affected === 1 ? accept({ player: { ...player, flag } }) : NOT_SIGNED_IN;
    });
  }

  /** Nothing is noted if staff have changed the name again since it was shown. */
  markNameSeen({ player: { id } }: Session, name: string): Promise<void> {
    return this.database.write(async (manager) => {
      if (await manager.existsBy(PlayerRow, { id, name }))
        await markNameSeen(manager, id, this.clock.now());
    });
  }

  /** Other sign-ins end. API tokens, which cannot touch the account, stay. */
  async changePassword(
    session: Session,
    change: PasswordChange,
    address: string,
  ): Promise<Checked<object>> {
    const { id, name } = session.player;
    const weakness = checkPassword(change.newPassword, name);
    if (weakness) return weakness;
    const stored = await this.passwordHashOf(session);
    const own = { id: session.id, playerId: id };
    const lately = { ...own, receiptUntil: MoreThan(this.clock.now()) };
    const { receipt } = (await this.database.read.findOneBy(SessionRow, lately)) ?? {};
    const matches = (hash: string | null, password: string): Promise<boolean> =>
      this.passwords.matches(hash, password, address);
    let replaced = stored ?? '';
    const refusal = await this.judge(session, address, async () => {
      if (await matches(stored, change.password)) return true;
      // The receipt for a change is the hash that it replaced, so a resend fits that and the new one.
      if (!receipt?.startsWith('$argon2')) return false;
      replaced = receipt;
      return (await matches(receipt, change.password)) && matches(stored, change.newPassword);
    });
    if (refusal) return refusal;
    const passwordHash = await this.passwords.hash(change.newPassword, address);
    await this.sessions.writeEnding(async (manager, end) => {
      await manager.update(PlayerRow, { id, erasedAt: IsNull() }, { ...NO_RESET, passwordHash });
      await manager.update(SessionRow, own, receiptFor(replaced, this.clock.now()));
      await end(id, { id: Not(session.id), bot: false });
    });
    return accept({});
  }

  /** For one who has lost the old code, which stops working. */
  async renewRecoveryCode(
    session: Session,
    password: string,
    address: string,
  ): Promise<Checked<RecoveryCode>> {
    const refusal = await this.prove(session, password, address);
    if (refusal) return refusal;
    const code = newRecoveryCode();
    await this.database.write((manager) =>
      manager.update(
        PlayerRow,
        { id: session.player.id, erasedAt: IsNull() },
        { recoveryHash: hashRandomSecret(code) },
      ),
    );
    return accept({ recoveryCode: forReading(code) });
  }

  async erase(session: Session, password: string, address: string): Promise<Checked<object>> {
    const refusal = session.player.guest ? null : await this.prove(session, password, address);
    if (refusal) return refusal;
    const { id } = session.player;
    return this.erasures.erase(id);
  }

  async endSession({ player }: Session, id: string, bot: boolean): Promise<Checked<object>> {
    return (await this.sessions.end(player.id, { id, bot })) > 0
      ? accept({})
      : refuse('no-such-session');
  }

  /** Why this is not taken for their password, or `null` if it is. */
  async prove(session: Session, password: string, address: string): Promise<Refusal | null> {
    const stored = await this.passwordHashOf(session);
    return this.judge(session, address, () => this.passwords.matches(stored, password, address));
  }

  private async passwordHashOf({ player: { id } }: Session): Promise<string | null> {
    return (await this.database.read.findOneBy(PlayerRow, { id }))?.passwordHash ?? null;
  }

  private async judge(
    { id }: Session,
    address: string,
    check: () => Promise<boolean>,
  ): Promise<Refusal | null> {
    const isRight = await this.throttle.inSession(id, address, check);
    if (!isRight.ok) return isRight;
    return isRight.value ? null : refuse('wrong-password');
  }
}
