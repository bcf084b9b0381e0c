import {
  type Credentials,
  type NewAccount,
  type NewGuest,
  type SignedIn,
  type SignedUp,
} from '@battleship/contracts';
import { accept, randomText, refuse, type Refusal, type Checked } from '@battleship/engine';
import { guestName } from '@battleship/words';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { Clock } from '../../ground/clock';
import { WrongGuesses } from '../../ground/limits/wrong-guesses';
import { MEMBERS_ONLY } from '../../ground/refusals';
import { secureRandom } from '../../ground/secure-random';
import { LiveSite } from '../../ground/site/live-site';
import { Database } from '../../ground/storage/database';
import {
  accountNamed,
  checkNameIsFree,
  findAccount,
  NAME_TAKEN,
} from '../../identity/names/account-names';
import { checkName } from '../../identity/names/check-name';
import { newsOfName } from '../../identity/names/forced-names';
import { renamePlayer } from '../../identity/names/rename-player';
import { checkBan } from '../../identity/players/bans';
import { insertPlayer } from '../../identity/players/insert-player';
import { PlayerRow, toSelf } from '../../identity/players/player.entity';
import { findResent, receiptFor } from '../../identity/sessions/receipts';
import { RESENT_WITHIN_MS } from '../../identity/sessions/repeatable-tokens';
import { forReading, hashRandomSecret, newRecoveryCode } from '../../identity/sessions/secrets';
import { SessionRow } from '../../identity/sessions/session.entity';
import { SessionsService } from '../../identity/sessions/sessions.service';
import type { Visitor } from '../../identity/sessions/visitor';
import { markNameSeen } from '../inbox/staff-word';
import { checkPassword } from './check-password';
import { LeavingGuests } from './leaving-guests';
import { checkMembersCode } from './members-code';
import { PasswordThrottle } from './password-throttle';
import { Passwords } from './passwords';
import { Resends } from './resends';
import { givenFor, NO_CODE, passSecondStep } from './two-step/second-step';

const WRONG_CREDENTIALS = refuse('wrong-credentials.password');

const signUpReceipt = (name: string): string => hashRandomSecret(`sign-up ${name}`);

/** The usual ways in and out: as a guest, by signing up, and by password. */
@Injectable()
export class AccountsService {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
    private readonly passwords: Passwords,
    private readonly throttle: PasswordThrottle,
    private readonly wrongGuesses: WrongGuesses,
    private readonly resends: Resends,
    private readonly guests: LeavingGuests,
    private readonly clock: Clock,
    private readonly site: LiveSite,
  ) {}

  async createGuest(
    { name: chosen }: NewGuest,
    { session, device }: Visitor,
  ): Promise<Checked<SignedIn>> {
    if (this.site.isMembersOnly) return MEMBERS_ONLY;
    const refusal = session?.ban ?? (chosen === undefined ? null : checkName(chosen));
    if (refusal) return refusal;
    await this.guests.leaveBehind(session);
    const name = chosen ?? guestName(randomText(secureRandom, '0123456789', 4));
    return this.database.write(async (manager) => {
      const id = await insertPlayer(manager, { name }, this.clock.now());
      const { token } = await this.sessions.begin(manager, id, device);
      return accept({ player: { id, name, guest: true }, token });
    });
  }

  async signUp(account: NewAccount, visitor: Visitor): Promise<Checked<SignedUp>> {
    const { name, password, membersCode } = account;
    const { session, address } = visitor;
    const refusal =
      session?.ban ??
      (await this.checkMembership(membersCode, address)) ??
      checkName(name) ??
      checkPassword(password, name);
    if (refusal) return refusal;
    const [{ read }, now] = [this.database, this.clock.now()];
    const taken = await checkNameIsFree(read, name, null, now);
    if (!taken) return this.createAccount(account, visitor);
    const first = await findResent(read, signUpReceipt(name), session, now);
    if (!first) return taken;
    const again = await this.resends.answer(first, password, NO_CODE, visitor);
    // They may have played on as a guest since, and signing up keeps a guest's matches.
    if (again?.ok) return accept(await this.guests.bringOrLeave(session, again.value, true));
    return again ?? NAME_TAKEN;
  }

  async signIn(credentials: Credentials, visitor: Visitor): Promise<Checked<SignedIn>> {
    const { name, password, bringMatches, oneTimeCode, commandId } = credentials;
    const account = await findAccount(this.database.read, name, this.clock.now());
    const isRight = await this.throttle.atAccount(account, name, password, visitor);
    if (!isRight.ok) return isRight;
    if (!account?.passwordHash || !isRight.value) return WRONG_CREDENTIALS;
    const ban = checkBan(account, this.clock.now());
    if (ban) return ban;
    const { id, passwordHash } = account;
    const given = givenFor(`sign-in ${id}`, commandId, oneTimeCode);
    const signedIn = await this.sessions.writeEnding<Checked<SignedIn>>(async (manager, end) => {
      // The password may have been changed, or the account deleted, while it was being checked.
      const [row, now] = [
        await manager.findOneBy(PlayerRow, { id, passwordHash }),
        this.clock.now(),
      ];
      if (!row) return WRONG_CREDENTIALS;
      // The code is spent, so a resend takes the place of the sign-in that was lost.
      const lost =
        given.receipt && (await findResent(manager, given.receipt, visitor.session, now));
      if (lost) {
        await end(id, { id: lost.id });
      } else {
        const passed = await passSecondStep(manager, row, { ...given, receipt: null }, now);
        if (!passed.ok) return passed;
      }
      const receiptUntil = lost ? lost.receiptUntil : now + RESENT_WITHIN_MS;
      const receipt = given.receipt ? { receipt: given.receipt, receiptUntil } : {};
      const { token } = await this.sessions.begin(manager, id, visitor.device, receipt);
      return accept({ player: toSelf(row), token, ...(await newsOfName(manager, row)) });
    });
    if (!signedIn.ok) return signedIn;
    return accept(await this.guests.bringOrLeave(visitor.session, signedIn.value, bringMatches));
  }

  async signOut({ session }: Visitor): Promise<void> {
    if (!session) return;
    await this.guests.leaveBehind(session);
    await this.sessions.end(session.player.id, { id: session.id });
  }

  private async checkMembership(
    code: string | undefined,
    address: string,
  ): Promise<Refusal | null> {
    if (!this.site.isMembersOnly) return null;
    const check = (): Refusal | null => checkMembersCode(code, this.site.current);
    const checked = await this.wrongGuesses.attempt('members’ code', address, check, Boolean);
    return checked.ok ? checked.value : checked;
  }

  /** A guest who signs up stays the same player, with the same matches and the same sign-in. */
  private async createAccount(
    { name, password }: NewAccount,
    { session, device, address }: Visitor,
  ): Promise<Checked<SignedUp>> {
    const code = newRecoveryCode();
    const account = {
      ...accountNamed(name),
      passwordHash: await this.passwords.hash(password, address),
      recoveryHash: hashRandomSecret(code),
    };
    const stillAGuest = { nameKey: IsNull(), mergedInto: IsNull(), erasedAt: IsNull() };
    return this.database.write(async (manager) => {
      const now = this.clock.now();
      const taken = await checkNameIsFree(manager, name, null, now);
      if (taken) return taken;
      const receipt = receiptFor(signUpReceipt(name), now);
      const guest =
        session && (await manager.findOneBy(PlayerRow, { id: session.player.id, ...stillAGuest }));
      if (guest) {
        await renamePlayer(manager, guest, name, now);
        await markNameSeen(manager, guest.id, now);
        await manager.update(PlayerRow, { id: guest.id }, account);
        await manager.update(SessionRow, { id: session.id, playerId: guest.id }, receipt);
      }
      const id = guest?.id ?? (await insertPlayer(manager, account, now));
      const { token } = guest ? session : await this.sessions.begin(manager, id, device, receipt);
      const player = { id, name, guest: false, ...(guest?.flag && { flag: guest.flag }) };
      return accept({ player, token, recoveryCode: forReading(code) });
    });
  }
}
