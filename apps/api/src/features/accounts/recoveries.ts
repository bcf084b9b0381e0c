import type { Recovery, Reset, SignedUp } from '@battleship/contracts';
import { accept, refuse, type Refusal, type Checked } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { MoreThan, type EntityManager } from 'typeorm';
import { Clock } from '../../ground/clock';
import { WrongGuesses, type Secret } from '../../ground/limits/wrong-guesses';
import { Database } from '../../ground/storage/database';
import { findAccount } from '../../identity/names/account-names';
import { newsOfName } from '../../identity/names/forced-names';
import { checkBan } from '../../identity/players/bans';
import { withBots } from '../../identity/players/owners';
import { NO_RESET, PlayerRow, toSelf } from '../../identity/players/player.entity';
import { findResent, receiptFor } from '../../identity/sessions/receipts';
import { forReading, hashRandomSecret, newRecoveryCode } from '../../identity/sessions/secrets';
import { SessionRow } from '../../identity/sessions/session.entity';
import { SessionsService } from '../../identity/sessions/sessions.service';
import type { Visitor } from '../../identity/sessions/visitor';
import { checkPassword } from './check-password';
import { LeavingGuests } from './leaving-guests';
import { Passwords } from './passwords';
import { Resends } from './resends';
import { givenFor, passSecondStep, type GivenCode } from './two-step/second-step';

/** A secret that works once, in place of a forgotten password. */
interface Proof {
  readonly kind: Secret;
  readonly hash: string;
  readonly ifWrong: Refusal;
  findOwner(manager: EntityManager): Promise<PlayerRow | null>;
}

/** The ways in for somebody who has forgotten their password. */
@Injectable()
export class Recoveries {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
    private readonly passwords: Passwords,
    private readonly wrongGuesses: WrongGuesses,
    private readonly resends: Resends,
    private readonly guests: LeavingGuests,
    private readonly clock: Clock,
  ) {}

  async recover(recovery: Recovery, visitor: Visitor): Promise<Checked<SignedUp>> {
    const hash = hashRandomSecret(recovery.recoveryCode);
    const proof: Proof = {
      kind: 'recovery code',
      hash,
      ifWrong: refuse('wrong-credentials.recovery-code'),
      findOwner: async (manager) => {
        const account = await findAccount(manager, recovery.name, this.clock.now());
        return account?.recoveryHash === hash ? account : null;
      },
    };
    return checkPassword(recovery.password, recovery.name) ?? this.enter(proof, recovery, visitor);
  }

  /** By a link that staff have issued. */
  reset(reset: Reset, visitor: Visitor): Promise<Checked<SignedUp>> {
    const hash = hashRandomSecret(reset.token);
    const proof: Proof = {
      kind: 'reset link',
      hash,
      ifWrong: refuse('invalid-link.reset'),
      findOwner: (manager) =>
        manager.findOneBy(PlayerRow, { resetHash: hash, resetUntil: MoreThan(this.clock.now()) }),
    };
    return this.enter(proof, reset, visitor);
  }

  private async enter(
    proof: Proof,
    { password, bringMatches, oneTimeCode, commandId }: Omit<Reset, 'token'>,
    visitor: Visitor,
  ): Promise<Checked<SignedUp>> {
    const { read } = this.database;
    const found = await this.wrongGuesses.attempt(
      proof.kind,
      visitor.address,
      async () =>
        (await proof.findOwner(read)) ??
        (await findResent(read, proof.hash, visitor.session, this.clock.now())),
    );
    if (!found.ok) return found;
    if (!found.value) return proof.ifWrong;
    const given = givenFor(proof.hash, commandId, oneTimeCode);
    const entered = await (found.value instanceof SessionRow
      ? this.resends.answer(found.value, password, given, visitor)
      : this.replacePassword(proof, password, given, visitor));
    if (!entered?.ok) return entered ?? proof.ifWrong;
    return accept(await this.guests.bringOrLeave(visitor.session, entered.value, bringMatches));
  }

  /**
   * Ends every sign-in, API token and bot's token too, and replaces the recovery code and any reset link.
   * `null` if the proof has been used meanwhile.
   */
  private async replacePassword(
    proof: Proof,
    password: string,
    given: GivenCode,
    { device, address }: Visitor,
  ): Promise<Checked<SignedUp> | null> {
    const code = newRecoveryCode();
    const secrets = {
      ...NO_RESET,
      passwordHash: await this.passwords.hash(password, address),
      recoveryHash: hashRandomSecret(code),
    };
    return this.sessions.writeEnding(async (manager, end) => {
      const [account, now] = [await proof.findOwner(manager), this.clock.now()];
      if (!account) return null;
      const refusal = checkBan(account, now) ?? checkPassword(password, account.name);
      if (refusal) return refusal;
      const passed = await passSecondStep(manager, account, given, now);
      if (!passed.ok) return passed;
      await manager.update(PlayerRow, { id: account.id }, secrets);
      for (const id of await withBots(manager, account.id)) await end(id);
      const receipt = receiptFor(proof.hash, now);
      const { token } = await this.sessions.begin(manager, account.id, device, receipt);
      const news = await newsOfName(manager, account);
      return accept({ player: toSelf(account), token, recoveryCode: forReading(code), ...news });
    });
  }
}
