import {
  nameKey,
  type Credentials,
  type NewAccount,
  type NewGuest,
  type Recovery,
  type Reset,
  type SignedIn,
  type SignedUp,
} from '@battleship/contracts';
import { accept, randomId, randomText, refuse, type Result } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { IsNull, MoreThan, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { Clock } from '../server/clock';
import { MEMBERS_ONLY } from '../server/refusals';
import { secureRandom } from '../server/secure-random';
import { Settings } from '../server/settings';
import { Database } from '../storage/database';
import { checkBan } from './bans';
import { checkName } from './check-name';
import { checkPassword } from './check-password';
import { Departures } from './departures';
import { Guesses } from './guesses';
import { checkMembersCode } from './members-code';
import { unlessNameIsTaken } from './name-taken';
import { NO_RESET, PlayerRow, toSelf } from './player.entity';
import { renamePlayer } from './rename-player';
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
    private readonly settings: Settings,
  ) {}

  async createGuest(
    { name: chosen }: NewGuest,
    { session, device }: Visitor,
  ): Promise<Result<SignedIn>> {
    if (this.settings.membersCode !== null) return MEMBERS_ONLY;
    const refusal = session?.ban ?? (chosen === undefined ? null : checkName(chosen));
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
    { name, password, membersCode }: NewAccount,
    { session, device }: Visitor,
  ): Promise<Result<SignedUp>> {
    const refusal =
      session?.ban ??
      checkMembersCode(membersCode, this.settings) ??
      checkName(name) ??
      checkPassword(password, name);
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
        if (guest) {
          await renamePlayer(manager, guest, name, this.clock.now());
          await manager.update(PlayerRow, { id: guest.id }, account);
        }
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
    const ban = checkBan(account, this.clock.now());
    if (ban) return ban;
    const begun = await this.database.write(async (manager) =>
      // The password may have been changed, or the account deleted, while it was being checked.
      (await manager.existsBy(PlayerRow, { id: account.id, passwordHash }))
        ? this.sessions.begin(manager, account.id, visitor.device)
        : null,
    );
    if (!begun) return WRONG_CREDENTIALS;
    if (credentials.bringMatches) await this.departures.merge(visitor.session, account.id);
    return accept({ player: toSelf(account), token: begun.token });
  }

  async recover(recovery: Recovery, visitor: Visitor): Promise<Result<SignedUp>> {
    const { name, recoveryCode, password } = recovery;
    const proof = { nameKey: nameKey(name), recoveryHash: hashRandomSecret(recoveryCode) };
    const wrong = refuse('wrong-credentials', 'The name or the recovery code is wrong.');
    const recovered =
      checkPassword(password, name) ??
      (await this.replacePassword(proof, password, visitor)) ??
      wrong;
    if (recovered.ok && recovery.bringMatches)
      await this.departures.merge(visitor.session, recovered.value.player.id);
    return recovered;
  }

  /** By a link that staff have issued. */
  async reset({ token, password }: Reset, visitor: Visitor): Promise<Result<SignedUp>> {
    const proof = { resetHash: hashRandomSecret(token), resetUntil: MoreThan(this.clock.now()) };
    return (
      (await this.replacePassword(proof, password, visitor)) ??
      refuse('invalid-link', 'This link has been used, or has lapsed. Ask the staff for another.')
    );
  }

  /**
   * Ends every sign-in and API token too, and replaces the recovery code and any reset link.
   * `null` if no account fits the proof.
   */
  private async replacePassword(
    proof: FindOptionsWhere<PlayerRow>,
    password: string,
    { device }: Visitor,
  ): Promise<Result<SignedUp> | null> {
    const code = newRecoveryCode();
    const secrets = {
      ...NO_RESET,
      passwordHash: await hashPassword(password),
      recoveryHash: hashRandomSecret(code),
    };
    return this.sessions.writeEnding(async (manager, end) => {
      const account = await manager.findOneBy(PlayerRow, proof);
      if (!account) return null;
      const refusal = checkBan(account, this.clock.now()) ?? checkPassword(password, account.name);
      if (refusal) return refusal;
      await manager.update(PlayerRow, { id: account.id }, secrets);
      await end(account.id);
      const { token } = await this.sessions.begin(manager, account.id, device);
      return accept({ player: toSelf(account), token, recoveryCode: forReading(code) });
    });
  }

  private async insertPlayer(
    manager: EntityManager,
    fields: Pick<PlayerRow, 'name'> & Partial<PlayerRow>,
  ): Promise<string> {
    const [id, now] = [randomId(secureRandom), this.clock.now()];
    await manager.insert(PlayerRow, {
      ...fields,
      id,
      createdAt: now,
      lastSeenAt: now,
      searchKey: nameKey(fields.name),
      role: 'player',
      hidden: false,
    });
    return id;
  }
}
