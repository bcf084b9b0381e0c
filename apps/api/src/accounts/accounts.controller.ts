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
import { Body, Controller, Delete, Get, Post, Res } from '@nestjs/common';
import { Throttle } from '@nestjs/throttler';
import type { Response } from 'express';
import { valueOrThrow } from '../server/refusals';
import { Described, parsedBy } from '../server/schemas';
import { Access, Caller } from './access';
import { AccountsService } from './accounts.service';
import { PASSWORD_LIMIT } from './guesses';
import { clearSessionCookie, setSessionCookie } from './session-cookie';
import { SessionsService, type Session } from './sessions.service';
import { Visiting, type Visitor } from './visitor';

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
  @Throttle({ default: { limit: 120 } })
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
  @Throttle(PASSWORD_LIMIT)
  @Described({ summary: 'Sign up', status: 201, body: newAccountSchema, reply: signedUpSchema })
  async signUp(
    @Body(parsedBy(newAccountSchema)) account: NewAccount,
    @Visiting() visitor: Visitor,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignedUp> {
    return withCookie(response, valueOrThrow(await this.accounts.signUp(account, visitor)));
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
    @Visiting() visitor: Visitor,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignedUp> {
    return withCookie(response, valueOrThrow(await this.accounts.recover(recovery, visitor)));
  }

  @Post('accounts/reset')
  @Access('anyone')
  @Throttle(PASSWORD_LIMIT)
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
    return withCookie(response, valueOrThrow(await this.accounts.reset(reset, visitor)));
  }

  @Post('sessions')
  @Access('anyone')
  @Throttle(PASSWORD_LIMIT)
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
    @Caller() caller: Session | null,
    @Res({ passthrough: true }) response: Response,
  ): Promise<object> {
    if (caller) await this.sessions.end(caller.player.id, { id: caller.id });
    clearSessionCookie(response);
    return {};
  }

  @Get('me')
  @Access('player')
  @Described({ summary: 'Who the caller is', reply: meSchema })
  me(
    @Caller() { player, token, isBot, isBack }: Session,
    @Res({ passthrough: true }) response: Response,
  ): Me {
    // Not every time, or a slow reply could undo a sign-in that overtook it.
    if (isBack && !isBot) setSessionCookie(response, token);
    return { player };
  }
}
