import { randomBytes } from 'node:crypto';
import { dealLayout, HUNT_RULES, randomBelow } from '@battleship/engine';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Settings } from '../../../ground/settings';
import { Database } from '../../../ground/storage/database';
import type { AdmiralsHunt } from '../../../play/ai/ai-worker';
import { Threads } from '../../../play/ai/threads';
import { HuntFleetRow, HuntSecretRow } from './day.entity';
import { keyedRandom } from '../../../ground/keyed-random';

const THE_SECRET = { id: 1 };
const SECRET_BYTES = 32;

/** Gives each date its fleet and the admiral's score, the same on every server of one database. */
@Injectable()
export class DailyFleets implements OnApplicationShutdown {
  private readonly thread: Threads<AdmiralsHunt, number>;
  /** All who come as a day begins wait for one deal. */
  private readonly dealing = new Map<string, Promise<HuntFleetRow>>();

  constructor(
    private readonly database: Database,
    { aiWorkerFile: filename }: Settings,
  ) {
    this.thread = new Threads({
      filename,
      name: 'huntAsAdmiral',
      minThreads: 0,
      maxThreads: 1,
      lowerBy: 5,
    });
  }

  /** Not for use in a write. Players take turns at the thread, so it is told who asks. */
  async of(date: string, playerId: string): Promise<HuntFleetRow> {
    const stored = await this.database.read.findOneBy(HuntFleetRow, { date });
    if (stored) return stored;
    const dealt =
      this.dealing.get(date) ?? this.deal(date, playerId).finally(() => this.dealing.delete(date));
    this.dealing.set(date, dealt);
    return dealt;
  }

  onApplicationShutdown(): Promise<void> {
    return this.thread.close();
  }

  /** Every layout is equally likely, which is what a review's accuracy takes for granted. */
  private async deal(date: string, playerId: string): Promise<HuntFleetRow> {
    const secret = await this.secret();
    const layout = dealLayout(HUNT_RULES, keyedRandom(secret, `fleet ${date}`));
    const seed = randomBelow(keyedRandom(secret, `admiral ${date}`), 2 ** 31);
    const admiralShots = await this.thread.inTurn(playerId, (run) => run({ layout, seed }));
    return this.database.write(async (manager) => {
      // Writes take turns, so of two servers that deal together the second finds the first's.
      if (!(await manager.existsBy(HuntFleetRow, { date })))
        await manager.insert(HuntFleetRow, { date, layout, admiralShots });
      return manager.findOneByOrFail(HuntFleetRow, { date });
    });
  }

  /** It is made with the first fleet, so a database that has only been started can still take a copy. */
  private async secret(): Promise<string> {
    const { secret } =
      (await this.database.read.findOneBy(HuntSecretRow, THE_SECRET)) ??
      (await this.database.write(async (manager) => {
        const made = { ...THE_SECRET, secret: randomBytes(SECRET_BYTES).toString('base64url') };
        if (!(await manager.existsBy(HuntSecretRow, THE_SECRET)))
          await manager.insert(HuntSecretRow, made);
        return manager.findOneByOrFail(HuntSecretRow, THE_SECRET);
      }));
    return secret;
  }
}
