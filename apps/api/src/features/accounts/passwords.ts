import { Injectable } from '@nestjs/common';
import { normalizeIp } from '@nestjs/throttler';
import { argon2id, hash, verify } from 'argon2';
import { CAPACITY } from '../../ground/capacity';
import { FairQueue } from '../../ground/limits/fair-queue';
import { Refused, TOO_MANY_REQUESTS } from '../../ground/refusals';

const ARGON2 = { type: argon2id, memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 } as const;

/** Hashes run on Node's four threads for slow work, which SQLite's queries and files need too. */
const AT_ONCE = 2;

/** For each route that costs somebody who is signed in a password hash. */
export const PASSWORD_LIMIT = { default: { limit: 60 } };

/** Hashes and checks passwords. Addresses take turns, so a school that signs up holds up nobody else. */
@Injectable()
export class Passwords {
  private readonly queue = new FairQueue(AT_ONCE);

  hash(password: string, address: string): Promise<string> {
    return this.inTurn(address, () => hash(password, ARGON2));
  }

  /** With no stored hash it works just as long, so that timing does not tell which names exist. */
  async matches(stored: string | null, password: string, address: string): Promise<boolean> {
    if (stored !== null) return this.inTurn(address, () => verify(stored, password));
    await this.hash(password, address);
    return false;
  }

  private async inTurn<T>(address: string, work: () => Promise<T>): Promise<T> {
    const key = normalizeIp(address);
    if (this.queue.waitingOf(key) >= CAPACITY.waitingHashesOfAddress)
      throw new Refused(TOO_MANY_REQUESTS);
    return this.queue.run(key, work);
  }
}
