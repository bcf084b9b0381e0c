import { accept, refuse, type Checked } from '@battleship/engine';
import { normalizeIp } from '@nestjs/throttler';
import { logFault } from '../log';
import type { Settings } from '../settings';
import { Lanes } from './lanes';
import type { Tallies } from './tallies';

/** How many wrong guesses at each kind of secret one address has in a minute. */
const WRONG_IN_A_MINUTE = {
  password: 60,
  'password on a known device': 60,
  'own password': 60,
  'members’ code': 60,
  'recovery code': 60,
  'reset link': 60,
  'room code to look up': 120,
  'room code to join': 120,
} as const;

export type Secret = keyof typeof WRONG_IN_A_MINUTE;

/** Few enough that the guesses being checked leave room under the limit. */
const CHECKED_AT_ONCE = 4;

const TOO_MANY = refuse('too-many-requests.guesses');

/**
 * Limits guessing from one address, over all the servers. Only wrong guesses stay counted, so any
 * number of people there who know their secrets get through.
 */
export class WrongGuesses {
  private readonly lanes = new Lanes(CHECKED_AT_ONCE);

  constructor(
    private readonly tallies: Tallies,
    private readonly settings: Settings,
  ) {}

  /** Past the limit a guess is not checked at all, or a right one would give itself away. */
  async attempt<T>(
    secret: Secret,
    address: string,
    check: () => T | Promise<T>,
    isWrong: (found: T) => boolean = (found) => !found,
  ): Promise<Checked<T>> {
    if (!this.settings.rateLimits) return accept(await check());
    const key = `${secret} ${normalizeIp(address)}`.slice(0, 200);
    return this.lanes.run(key, async () => {
      // Counted before it is checked, so that guesses sent all at once are no quicker.
      const count = await this.tallies.take(key, WRONG_IN_A_MINUTE[secret]);
      if (!count) return TOO_MANY;
      let wasWrong = false;
      try {
        const found = await check();
        wasWrong = isWrong(found);
        return accept(found);
      } finally {
        if (!wasWrong) {
          await count
            .giveBack()
            .catch((error: unknown) => logFault('uncounting a right guess', error));
        }
      }
    });
  }
}
