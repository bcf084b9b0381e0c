import { refuse, type Checked } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { In, IsNull, LessThan } from 'typeorm';
import { Clock } from '../../../ground/clock';
import { Lanes } from '../../../ground/limits/lanes';
import { logFault } from '../../../ground/log';
import { Database } from '../../../ground/storage/database';
import { PlayerRow } from '../../../identity/players/player.entity';
import { hashRandomSecret } from '../../../identity/sessions/secrets';
import { KnownDeviceRow } from './guessing.entity';

/** After so many in a row, a device is a stranger's until it has signed in again. */
const MAX_WRONG_GUESSES = 10;
const MAX_DEVICES = 50;

/** The devices on which each account has signed in, which others' guesses at its password do not hold up. */
@Injectable()
export class KnownDevices {
  /** One guess from a device at a time, so that guesses sent all at once are no quicker. */
  private readonly lanes = new Lanes(1);

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** With no account it asks all the same, so that timing does not tell which names exist. */
  isTrusted(playerId: string | undefined, token: string): Promise<boolean> {
    return this.database.read.existsBy(KnownDeviceRow, {
      playerId: playerId ?? '',
      tokenHash: hashRandomSecret(token),
      wrongGuesses: LessThan(MAX_WRONG_GUESSES),
    });
  }

  /** A guess from a device that was trusted when it came. */
  attempt(
    playerId: string,
    token: string,
    isRight: () => Promise<Checked<boolean>>,
  ): Promise<Checked<boolean>> {
    const device = { playerId, tokenHash: hashRandomSecret(token) };
    return this.lanes.run(`${playerId} ${device.tokenHash}`, async () => {
      if (!(await this.isTrusted(playerId, token))) return refuse('too-many-requests.passwords');
      const checked = await isRight();
      if (checked.ok && !checked.value) {
        await this.database.write((manager) =>
          manager.increment(KnownDeviceRow, device, 'wrongGuesses', 1),
        );
      }
      return checked;
    });
  }

  /** Only signing in forgives wrong guesses. A failure here costs nobody their sign-in. */
  async remember(playerId: string, token: string, { hasSignedIn = false } = {}): Promise<void> {
    const device = { playerId, tokenHash: hashRandomSecret(token) };
    await this.database
      .write(async (manager) => {
        if (!(await manager.existsBy(PlayerRow, { id: playerId, erasedAt: IsNull() }))) return;
        const order = { lastSeenAt: 'DESC' } as const;
        const known = await manager.find(KnownDeviceRow, { where: { playerId }, order });
        const before = known.find(({ tokenHash }) => tokenHash === device.tokenHash);
        const wrongGuesses = hasSignedIn ? 0 : (before?.wrongGuesses ?? 0);
        const row = { ...device, wrongGuesses, lastSeenAt: this.clock.now() };
        await manager.upsert(KnownDeviceRow, row, ['playerId', 'tokenHash']);
        const oldest = before ? [] : known.slice(MAX_DEVICES - 1).map(({ tokenHash }) => tokenHash);
        if (oldest.length > 0)
          await manager.delete(KnownDeviceRow, { playerId, tokenHash: In(oldest) });
      })
      .catch((error: unknown) => logFault('remembering a device', error));
  }
}
