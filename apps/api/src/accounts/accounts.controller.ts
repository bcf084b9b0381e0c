import {
  credentialsSchema,
  meSchema,
  newAccountSchema,
  newGuestSchema,
  nothingSchema,
  recoverySchema,
  resetSchema,
  signedInSchema,
  signedUpSchema,
  type Credentials,
  type Me,
  type NewAccount,
  type NewGuest,
  type Recovery,
  type Reset,
  type SignedIn,
  type SignedUp,
} from '@battleship/contracts';
import type { Checked } from '@battleship/engine';
import { Body, Controller, Delete, Get, Post, Res } from '@nestjs/common';
import { Throttle } from '@nestjs/throttler';
import type { Response } from 'express';
import { addressIn } from '../server/rate-limits';
import { valueOrThrow } from '../server/refusals';
import { Described, parsedBy } from '../server/schemas';
import { Database } from '../storage/database';
import { Access, Caller, SignsIn } from './access';
import { AccountsService } from './accounts.service';
import { newsOfName } from './forced-names';
import { Recoveries } from './recoveries';
import { Repeats } from './repeats';
import { clearSessionCookie, setSessionCookie } from './session-cookie';
import type { Session } from './sessions.service';
import { Visiting, type Visitor } from './visitor';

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

  @Post('guests')
  @Access('anyone')
  @Throttle(NEWCOMERS)
  @Described({
    summary: 'Play as a guest',
    status: 201,
    body: newGuestSchema,
    reply: signedInSchema,
  })
  async createGuest(
    @Body(parsedBy(newGuestSchema)) guest: NewGuest,
    @Visiting() visitor: Visitor,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignedIn> {
    return withCookie(response, valueOrThrow(await this.accounts.createGuest(guest, visitor)));
  }

  @Post('accounts')
  @Access('anyone')
  @SignsIn()
  @Throttle(NEWCOMERS)
  @Described({ summary: 'Sign up', status: 201, body: newAccountSchema, reply: signedUpSchema })
  async signUp(
    @Body(parsedBy(newAccountSchema)) account: NewAccount,
    @Visiting() visitor: Visitor,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignedUp> {
    const entered = await this.repeats.once(visitor, () => this.accounts.signUp(account, visitor));
    return withCookie(response, valueOrThrow(entered));
  }

  @Post('accounts/recover')
  @Access('anyone')
  @SignsIn()
  @Described({
    summary: 'Reset a password with the recovery code',
    body: recoverySchema,
    reply: signedUpSchema,
  })
  async recover(
    @Body(parsedBy(recoverySchema)) recovery: Recovery,
    @Visiting() visitor: Visitor,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignedUp> {
    const entered = await this.repeats.once(visitor, () =>
      this.recoveries.recover(recovery, visitor),
    );
    return withCookie(response, valueOrThrow(entered));
  }

  @Post('accounts/reset')
  @Access('anyone')
  @SignsIn()
  @Described({
    summary: 'Reset a password by a link that staff have issued',
    body: resetSchema,
    reply: signedUpSchema,
  })
  async reset(
    @Body(parsedBy(resetSchema)) reset: Reset,
    @Visiting() visitor: Visitor,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignedUp> {
    const entered = await this.repeats.once(visitor, () => this.recoveries.reset(reset, visitor));
    return withCookie(response, valueOrThrow(entered));
  }

  @Post('sessions')
  @Access('anyone')
  @SignsIn()
  @Described({ summary: 'Sign in', status: 201, body: credentialsSchema, reply: signedInSchema })
  async signIn(
    @Body(parsedBy(credentialsSchema)) credentials: Credentials,
    @Visiting() visitor: Visitor,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignedIn> {
    return withCookie(response, valueOrThrow(await this.accounts.signIn(credentials, visitor)));
  }

  @Delete('sessions/current')
  @Access('anyone')
  @Described({ summary: 'Sign out', reply: nothingSchema })
  async signOut(
    @Visiting() visitor: Visitor,
    @Res({ passthrough: true }) response: Response,
  ): Promise<object> {
    await this.accounts.signOut(visitor);
    clearSessionCookie(response);
    return {};
  }

  @Get('me')
  @Access('player')
  @Described({ summary: 'Who the caller is', reply: meSchema })
  async me(
    @Caller() { player, token, isBot, isBack }: Session,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Me> {
    // Not every time, or a slow reply could undo a sign-in that overtook it.
    if (isBack && !isBot) setSessionCookie(response, token);
    return { player, ...(await newsOfName(this.database.read, player)) };
  }
}
