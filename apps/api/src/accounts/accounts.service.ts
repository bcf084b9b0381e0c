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
import { isDuplicateKey } from '../storage/duplicate-key';
import { PlayerRow, toPlayer } from './player.entity';
import { hashPassword, hashRandomSecret, newRecoveryCode, passwordMatches } from './secrets';
import { SessionsService, type Session } from './sessions.service';

/** In groups of four, which `codeSchema` reads back. */
function forReading(code: string): string {
  return code.replace(/(.{4})(?=.)/g, '$1-');
}

@Injectable()
export class AccountsService {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
    private readonly clock: Clock,
  ) {}

  createGuest({
    name = `Guest ${randomText(secureRandom, '0123456789', 4)}`,
  }: NewGuest): Promise<SignedIn> {
    return this.database.write(async (manager) => {
      const id = await this.insertPlayer(manager, { name });
      return { player: { id, name, guest: true }, token: await this.sessions.begin(manager, id) };
    });
  }

  /** A guest who signs up stays the same player, with the same matches and the same sign-in. */
  async signUp({ name, password }: NewAccount, caller: Session | null): Promise<Result<SignedUp>> {
    const code = newRecoveryCode();
    const account = {
      name,
      nameKey: nameKey(name),
      passwordHash: await hashPassword(password),
      recoveryHash: hashRandomSecret(code),
    };
    try {
      return await this.database.write(async (manager) => {
        const guest =
          caller &&
          (await manager.findOneBy(PlayerRow, { id: caller.player.id, nameKey: IsNull() }));
        if (guest) await manager.update(PlayerRow, { id: guest.id }, account);
        const id = guest?.id ?? (await this.insertPlayer(manager, account));
        const token = guest ? caller.token : await this.sessions.begin(manager, id);
        return accept({
          player: { id, name, guest: false },
          token,
          recoveryCode: forReading(code),
        });
      });
    } catch (error) {
      if (isDuplicateKey(error)) return refuse('name-taken', 'That name is taken. Choose another.');
      throw error;
    }
  }

  async signIn({ name, password }: Credentials): Promise<Result<SignedIn>> {
    const account = await this.database.read.findOneBy(PlayerRow, { nameKey: nameKey(name) });
    const matches = await passwordMatches(account?.passwordHash ?? null, password);
    if (!account || !matches)
      return refuse('wrong-credentials', 'The name or the password is wrong.');
    const token = await this.database.write((manager) => this.sessions.begin(manager, account.id));
    return accept({ player: toPlayer(account), token });
  }

  /** Sets a new password, ends every other sign-in, and replaces the code that was used. */
  async recover({ name, recoveryCode, password }: Recovery): Promise<Result<SignedUp>> {
    const proof = { nameKey: nameKey(name), recoveryHash: hashRandomSecret(recoveryCode) };
    const code = newRecoveryCode();
    const secrets = {
      passwordHash: await hashPassword(password),
      recoveryHash: hashRandomSecret(code),
    };
    const account = await this.database.read.findOneBy(PlayerRow, proof);
    const token =
      account &&
      (await this.sessions.replaceAll(account.id, async (manager) => {
        return (await manager.update(PlayerRow, proof, secrets)).affected === 1;
      }));
    return account && token
      ? accept({ player: toPlayer(account), token, recoveryCode: forReading(code) })
      : refuse('wrong-credentials', 'The name or the recovery code is wrong.');
  }

  private async insertPlayer(manager: EntityManager, fields: Partial<PlayerRow>): Promise<string> {
    const id = randomId(secureRandom);
    await manager.insert(PlayerRow, { ...fields, id, createdAt: this.clock.now() });
    return id;
  }
}
