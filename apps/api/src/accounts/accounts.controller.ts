import {
  credentialsSchema,
  meSchema,
  newAccountSchema,
  newGuestSchema,
  recoverySchema,
  signedInSchema,
  signedUpSchema,
  type Credentials,
  type Me,
  type NewAccount,
  type NewGuest,
  type Recovery,
  type SignedIn,
  type SignedUp,
} from '@battleship/contracts';
import { Body, Controller, Delete, Get, Post, Res } from '@nestjs/common';
import { Throttle } from '@nestjs/throttler';
import type { Response } from 'express';
import { z } from 'zod';
import { valueOrThrow } from '../server/refusals';
import { Described, parsedBy } from '../server/schemas';
import { Access, Caller } from './access';
import { AccountsService } from './accounts.service';
import { clearSessionCookie, setSessionCookie } from './session-cookie';
import { SessionsService, type Session } from './sessions.service';

/** Each of these requests costs a password hash, and may be a guess. */
const PASSWORD_LIMIT = { default: { limit: 60 } };

function withCookie<T extends SignedIn>(response: Response, signedIn: T): T {
  setSessionCookie(response, signedIn.token);
  return signedIn;
}

@Controller()
export class AccountsController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly sessions: SessionsService,
  ) {}

  @Post('guests')
  @Access('anyone')
  @Described({
    summary: 'Play as a guest',
    status: 201,
    body: newGuestSchema,
    reply: signedInSchema,
  })
  async createGuest(
    @Body(parsedBy(newGuestSchema)) guest: NewGuest,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignedIn> {
    return withCookie(response, await this.accounts.createGuest(guest));
  }

  @Post('accounts')
  @Access('anyone')
  @Throttle(PASSWORD_LIMIT)
  @Described({ summary: 'Sign up', status: 201, body: newAccountSchema, reply: signedUpSchema })
  async signUp(
    @Body(parsedBy(newAccountSchema)) account: NewAccount,
    @Caller() caller: Session | null,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignedUp> {
    return withCookie(response, valueOrThrow(await this.accounts.signUp(account, caller)));
  }

  @Post('accounts/recover')
  @Access('anyone')
  @Throttle(PASSWORD_LIMIT)
  @Described({
    summary: 'Reset a password with the recovery code',
    body: recoverySchema,
    reply: signedUpSchema,
  })
  async recover(
    @Body(parsedBy(recoverySchema)) recovery: Recovery,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignedUp> {
    return withCookie(response, valueOrThrow(await this.accounts.recover(recovery)));
  }

  @Post('sessions')
  @Access('anyone')
  @Throttle(PASSWORD_LIMIT)
  @Described({ summary: 'Sign in', status: 201, body: credentialsSchema, reply: signedInSchema })
  async signIn(
    @Body(parsedBy(credentialsSchema)) credentials: Credentials,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignedIn> {
    return withCookie(response, valueOrThrow(await this.accounts.signIn(credentials)));
  }

  @Delete('sessions/current')
  @Access('anyone')
  @Described({ summary: 'Sign out', reply: z.object({}) })
  async signOut(
    @Caller() caller: Session | null,
    @Res({ passthrough: true }) response: Response,
  ): Promise<object> {
    if (caller) await this.sessions.end(caller);
    clearSessionCookie(response);
    return {};
  }

  @Get('me')
  @Access('player')
  @Described({ summary: 'Who the caller is', reply: meSchema })
  me(@Caller() { player, token }: Session, @Res({ passthrough: true }) response: Response): Me {
    setSessionCookie(response, token);
    return { player };
  }
}
