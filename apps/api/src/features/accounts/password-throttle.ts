import { nameKey } from '@battleship/contracts';
import { accept, refuse, type Checked } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { normalizeIp } from '@nestjs/throttler';
import { LRUCache } from 'lru-cache';
import { Clock } from '../../ground/clock';
import { WrongGuesses, type Secret } from '../../ground/limits/wrong-guesses';
import { Peers } from '../../ground/peers/peers';
import { Settings } from '../../ground/settings';
import type { PlayerRow } from '../../identity/players/player.entity';
import { hashRandomSecret } from '../../identity/sessions/secrets';
import type { Visitor } from '../../identity/sessions/visitor';
import { GuessedNames } from './guessing/guessed-names';
import { KnownDevices } from './guessing/known-devices';
import { Passwords } from './passwords';

const FREE_FAILURES = 4;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 5000;
/** The last of them waits less long than a client does. */
const MAX_WAITING = 3;
const FORGOTTEN_AFTER_MS = 15 * 60 * 1000;

interface Streak {
  failures: number;
  /** When the latest guess was, or will be, checked. */
  lastAt: number;
  waiting: number;
}

/**
 * Slows down guessing at one name from one address. There the right password still works, after its
 * turn in a short queue. `GuessedNames` limits guesses from many addresses. A device on which the
 * account has signed in is counted apart from both.
 */
@Injectable()
export class PasswordThrottle {
  private readonly streaks = new LRUCache<string, Streak>({ max: 50_000 });

  constructor(
    private readonly clock: Clock,
    private readonly settings: Settings,
    private readonly peers: Peers,
    private readonly passwords: Passwords,
    private readonly wrongGuesses: WrongGuesses,
    private readonly names: GuessedNames,
    private readonly devices: KnownDevices,
  ) {
    peers.on('guess', ({ key, wasRight }) => {
      if (wasRight) this.streaks.delete(key);
      else this.count(this.streakOf(key));
    });
  }

  /** Whether this is the password of the account that was found by a name, if one was. */
  async atAccount(
    account: PlayerRow | null,
    name: string,
    password: string,
    { address, deviceToken }: Visitor,
  ): Promise<Checked<boolean>> {
    const isRight = (): Promise<boolean> =>
      this.passwords.matches(account?.passwordHash ?? null, password, address);
    if (!this.settings.rateLimits) return accept(await isRight());
    const key = account?.nameKey ?? nameKey(name);
    const guess = (secret: Secret) => (): Promise<Checked<boolean>> =>
      this.wrongGuesses.attempt(secret, address, isRight);
    const isKnown =
      deviceToken !== null && (await this.devices.isTrusted(account?.id, deviceToken));
    if (!isKnown || !account)
      return this.inTurn(key, address, () => this.names.attempt(key, address, guess('password')));
    return this.inTurn(`${key} ${deviceToken}`, address, () =>
      this.devices.attempt(account.id, deviceToken, guess('password on a known device')),
    );
  }

  /** For somebody who is signed in already, and is asked for their password again. */
  async inSession(
    id: string,
    address: string,
    isRight: () => Promise<boolean>,
  ): Promise<Checked<boolean>> {
    if (!this.settings.rateLimits) return accept(await isRight());
    return this.inTurn(`session ${id}`, address, () =>
      this.wrongGuesses.attempt('own password', address, isRight),
    );
  }

  private async inTurn(
    target: string,
    address: string,
    guess: () => Promise<Checked<boolean>>,
  ): Promise<Checked<boolean>> {
    const key = hashRandomSecret(`${normalizeIp(address)} ${target}`);
    const streak = this.streakOf(key);
    if (streak.waiting >= MAX_WAITING) {
      return refuse('too-many-requests.passwords');
    }
    // Counted before it is checked, so that guesses sent all at once are no quicker.
    if (this.count(streak)) {
      streak.waiting++;
      await new Promise<void>((resolve) => this.clock.at(streak.lastAt, resolve));
      streak.waiting--;
    }
    const checked = await guess();
    if (!checked.ok) {
      streak.failures--;
      return checked;
    }
    if (checked.value) this.streaks.delete(key);
    this.peers.tell('guess', { key, wasRight: checked.value });
    return checked;
  }

  /** Returns whether this guess has to wait for its turn, at `lastAt`. */
  private count(streak: Streak): boolean {
    const excess = streak.failures++ - FREE_FAILURES;
    streak.lastAt = Math.max(streak.lastAt, this.clock.now());
    if (excess > 0) streak.lastAt += Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (excess - 1));
    return excess > 0;
  }

  private streakOf(key: string): Streak {
    const known = this.streaks.get(key);
    if (known && this.clock.now() - known.lastAt < FORGOTTEN_AFTER_MS) return known;
    const fresh = { failures: 0, lastAt: 0, waiting: 0 };
    this.streaks.set(key, fresh);
    return fresh;
  }
}
