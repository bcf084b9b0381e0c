import {
  nameKey,
  type Credentials,
  type NewAccount,
  type NewGuest,
  type Recovery,
  type SignedIn,
  type SignedUp,
} from '@battleship/contracts';
import { accept, randomId, randomText, refuse, type Result } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { IsNull, type EntityManager } from 'typeorm';
import { Clock } from '../server/clock';
import { secureRandom } from '../server/secure-random';
import { Database } from '../storage/database';
import { checkName } from './check-name';
import { checkPassword } from './check-password';
import { Departures } from './departures';
import { Guesses } from './guesses';
import { unlessNameIsTaken } from './name-taken';
import { PlayerRow, toPlayer } from './player.entity';
import {
  forReading,
  hashPassword,
  hashRandomSecret,
  newRecoveryCode,
  passwordMatches,
} from './secrets';
import { SessionsService } from './sessions.service';
import type { Visitor } from './visitor';

const WRONG_CREDENTIALS = refuse('wrong-credentials', 'The name or the password is wrong.');

/** The ways in: as a guest, by signing up, by password and by recovery code. */
@Injectable()
export class AccountsService {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
    private readonly guesses: Guesses,
    private readonly departures: Departures,
    private readonly clock: Clock,
  ) {}

  async createGuest({ name: chosen }: NewGuest, { device }: Visitor): Promise<Result<SignedIn>> {
    const refusal = chosen === undefined ? null : checkName(chosen);
    if (refusal) return refusal;
    const name = chosen ?? `Guest ${randomText(secureRandom, '0123456789', 4)}`;
    return this.database.write(async (manager) => {
      const id = await this.insertPlayer(manager, { name });
      const { token } = await this.sessions.begin(manager, id, device);
      return accept({ player: { id, name, guest: true }, token });
    });
  }

  /** A guest who signs up stays the same player, with the same matches and the same sign-in. */
  async signUp(
    { name, password }: NewAccount,
    { session, device }: Visitor,
  ): Promise<Result<SignedUp>> {
    const refusal = checkName(name) ?? checkPassword(password, name);
    if (refusal) return refusal;
    const code = newRecoveryCode();
    const account = {
      name,
      nameKey: nameKey(name),
      passwordHash: await hashPassword(password),
      recoveryHash: hashRandomSecret(code),
    };
    const stillAGuest = { nameKey: IsNull(), mergedInto: IsNull(), erasedAt: IsNull() };
    return unlessNameIsTaken(
      this.database.write(async (manager) => {
        const guest =
          session &&
          (await manager.findOneBy(PlayerRow, { id: session.player.id, ...stillAGuest }));
        if (guest) await manager.update(PlayerRow, { id: guest.id }, account);
        const id = guest?.id ?? (await this.insertPlayer(manager, account));
        const { token } = guest ? session : await this.sessions.begin(manager, id, device);
        return { player: { id, name, guest: false }, token, recoveryCode: forReading(code) };
      }),
    );
  }

  async signIn(credentials: Credentials, visitor: Visitor): Promise<Result<SignedIn>> {
    const key = nameKey(credentials.name);
    const account = await this.database.read.findOneBy(PlayerRow, { nameKey: key });
    const passwordHash = account?.passwordHash ?? null;
    const isRight = await this.guesses.attempt(key, visitor.address, () =>
      passwordMatches(passwordHash, credentials.password),
    );
    if (!isRight.ok) return isRight;
    if (!account || passwordHash === null || !isRight.value) return WRONG_CREDENTIALS;
    const begun = await this.database.write(async (manager) =>
      // The password may have been changed, or the account deleted, while it was being checked.
      (await manager.existsBy(PlayerRow, { id: account.id, passwordHash }))
        ? this.sessions.begin(manager, account.id, visitor.device)
        : null,
    );
    if (!begun) return WRONG_CREDENTIALS;
    if (credentials.bringMatches) await this.departures.merge(visitor.session, account.id);
    return accept({ player: toPlayer(account), token: begun.token });
  }

  /** Sets a new password, ends every sign-in and API token, and replaces the code that was used. */
  async recover(recovery: Recovery, visitor: Visitor): Promise<Result<SignedUp>> {
    const { name, recoveryCode, password } = recovery;
    const refusal = checkPassword(password, name);
    if (refusal) return refusal;
    const proof = { nameKey: nameKey(name), recoveryHash: hashRandomSecret(recoveryCode) };
    const code = newRecoveryCode();
    const secrets = {
      passwordHash: await hashPassword(password),
      recoveryHash: hashRandomSecret(code),
    };
    const signedIn = await this.sessions.writeEnding(async (manager, end) => {
      const account = await manager.findOneBy(PlayerRow, proof);
      if (!account) return null;
      await manager.update(PlayerRow, { id: account.id }, secrets);
      await end(account.id);
      const { token } = await this.sessions.begin(manager, account.id, visitor.device);
      return { player: toPlayer(account), token };
    });
    if (!signedIn) return refuse('wrong-credentials', 'The name or the recovery code is wrong.');
    if (recovery.bringMatches) await this.departures.merge(visitor.session, signedIn.player.id);
    return accept({ ...signedIn, recoveryCode: forReading(code) });
  }

  private async insertPlayer(manager: EntityManager, fields: Partial<PlayerRow>): Promise<string> {
    const id = randomId(secureRandom);
    await manager.insert(PlayerRow, { ...fields, id, createdAt: this.clock.now() });
    return id;
  }
}
