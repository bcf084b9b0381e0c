import type { Me, SignedIn, SignedUp } from '@battleship/contracts';
import type { Checked } from '@battleship/engine';
import { Controller } from '@nestjs/common';
import { Throttle } from '@nestjs/throttler';
import type { Response } from 'express';
import { valueOrThrow } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { SignsIn } from '../../identity/access/access';
import { addressIn } from '../../identity/access/rate-limits';
import { Route, type Call } from '../../identity/access/route';
import { newsOfName } from '../../identity/names/forced-names';
import { clearSessionCookie, setSessionCookie } from '../../identity/sessions/session-cookie';
import { Visiting, type Visitor } from '../../identity/sessions/visitor';
import { AccountsService } from './accounts.service';
import { Recoveries } from './recoveries';
import { Repeats } from './repeats';

/** Twice a school of 500. It is by address, since each new player could otherwise make as many more. */
const NEWCOMERS = { default: { limit: 1000, getTracker: addressIn } };

function withCookie<T extends SignedIn>(response: Response, signedIn: T): T {
  setSessionCookie(response, signedIn.token);
  return signedIn;
}

@Controller()
export class AccountsController {
  private readonly repeats = new Repeats<Checked<SignedUp>>();

  constructor(
    private readonly accounts: AccountsService,
    private readonly recoveries: Recoveries,
    private readonly database: Database,
  ) {}

  @Route('POST guests')
  @Throttle(NEWCOMERS)
  async createGuest(
    { body: guest, response }: Call<'POST guests'>,
    @Visiting() visitor: Visitor,
  ): Promise<SignedIn> {
    return withCookie(response, valueOrThrow(await this.accounts.createGuest(guest, visitor)));
  }

  @Route('POST accounts')
  @SignsIn()
  @Throttle(NEWCOMERS)
  async signUp(
    { body: account, response }: Call<'POST accounts'>,
    @Visiting() visitor: Visitor,
  ): Promise<SignedUp> {
    const entered = await this.repeats.once(visitor, () => this.accounts.signUp(account, visitor));
    return withCookie(response, valueOrThrow(entered));
  }

  @Route('POST accounts/recover')
  @SignsIn()
  async recover(
    { body: recovery, response }: Call<'POST accounts/recover'>,
    @Visiting() visitor: Visitor,
  ): Promise<SignedUp> {
    const entered = await this.repeats.once(visitor, () =>
      this.recoveries.recover(recovery, visitor),
    );
    return withCookie(response, valueOrThrow(entered));
  }

  @Route('POST accounts/reset')
  @SignsIn()
  async reset(
    { body: reset, response }: Call<'POST accounts/reset'>,
    @Visiting() visitor: Visitor,
  ): Promise<SignedUp> {
    const entered = await this.repeats.once(visitor, () => this.recoveries.reset(reset, visitor));
    return withCookie(response, valueOrThrow(entered));
  }

  @Route('POST sessions')
  @SignsIn()
  async signIn(
    { body: credentials, response }: Call<'POST sessions'>,
    @Visiting() visitor: Visitor,
  ): Promise<SignedIn> {
    return withCookie(response, valueOrThrow(await this.accounts.signIn(credentials, visitor)));
  }

  @Route('DELETE sessions/current')
  async signOut(
    { response }: Call<'DELETE sessions/current'>,
    @Visiting() visitor: Visitor,
  ): Promise<void> {
    await this.accounts.signOut(visitor);
    clearSessionCookie(response);
  }

  @Route('GET me')
  async me({ caller: { player, token, isBot, isBack }, response }: Call<'GET me'>): Promise<Me> {
    // Not every time, or a slow reply could undo a sign-in that overtook it.
    if (isBack && !isBot) setSessionCookie(response, token);
    return { player, ...(await newsOfName(this.database.read, player)) };
  }
}
