import { refuse, type Checked } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { normalizeIp } from '@nestjs/throttler';
import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../../ground/clock';
import { Allowance } from '../../../ground/limits/allowance';
import { Lanes } from '../../../ground/limits/lanes';
import { Database } from '../../../ground/storage/database';
import { hashRandomSecret } from '../../../identity/sessions/secrets';
import { GuessedNameRow } from './guessing.entity';

const WRONG_PASSWORDS = new Allowance(20, 60_000);
const FIRST_GUESSER_KEPT_MS = 15 * 60_000;

async function fullAtOf(manager: EntityManager, nameHash: string): Promise<number> {
  return (await manager.findOneBy(GuessedNameRow, { nameHash }))?.fullAt ?? 0;
}

/**
 * Limits guesses at one name's password from many addresses, over all the servers. The first address to
 * guess wrong is not counted: `PasswordThrottle` slows it, and one guesser alone must shut nobody out.
 */
@Injectable()
export class GuessedNames {
  /** One guess at a name at a time, so that guesses sent all at once are no quicker. */
  private readonly lanes = new Lanes(1);
  private readonly firstGuessers = new LRUCache<string, { address: string; lastAt: number }>({
    max: 50_000,
  });

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Past the limit a guess is not checked at all, or a right one would give itself away. */
  attempt(
    nameKey: string,
    address: string,
    isRight: () => Promise<Checked<boolean>>,
  ): Promise<Checked<boolean>> {
    const nameHash = hashRandomSecret(nameKey);
    return this.lanes.run(nameHash, async () => {
      const fullAt = await fullAtOf(this.database.read, nameHash);
      if (WRONG_PASSWORDS.waitMs(fullAt, this.clock.now()) > 0)
        return refuse('too-many-requests.name');
      const checked = await isRight();
      if (checked.ok && !checked.value) await this.countWrong(nameHash, normalizeIp(address));
      return checked;
    });
  }

  private async countWrong(nameHash: string, address: string): Promise<void> {
    const [first, now] = [this.firstGuessers.get(nameHash), this.clock.now()];
    if (!first || first.address === address || now - first.lastAt >= FIRST_GUESSER_KEPT_MS) {
      this.firstGuessers.set(nameHash, { address, lastAt: now });
      return;
    }
    await this.database.write(async (manager) => {
      const fullAt = WRONG_PASSWORDS.afterTry(await fullAtOf(manager, nameHash), now);
      await manager.upsert(GuessedNameRow, { nameHash, fullAt }, ['nameHash']);
    });
  }
}
