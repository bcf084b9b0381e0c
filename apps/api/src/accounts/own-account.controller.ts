import {
  createdTokenSchema,
  erasureSchema,
  idParamsSchema,
  meSchema,
  newTokenSchema,
  nothingSchema,
  passwordChangeSchema,
  proofSchema,
  recoveryCodeSchema,
  renamingSchema,
  seenNameSchema,
  sessionListSchema,
  tokenListSchema,
  type CreatedToken,
  type Erasure,
  type IdParams,
  type Me,
  type NewToken,
  type PasswordChange,
  type Proof,
  type RecoveryCode,
  type Renaming,
  type SessionList,
  type TokenList,
} from '@battleship/contracts';
import type { Checked } from '@battleship/engine';
import {
  Body,
  Controller,
  Delete,
  Get,
  Ip,
  Param,
  Patch,
  Post,
  Res,
  StreamableFile,
} from '@nestjs/common';
import { Throttle } from '@nestjs/throttler';
import type { Response } from 'express';
import { z } from 'zod';
import { valueOrThrow } from '../server/refusals';
import { Described, parsedBy } from '../server/schemas';
import { Access, Caller } from './access';
import { ApiTokens } from './api-tokens';
import { OwnAccountService } from './own-account.service';
import { OwnData } from './own-data';
import { Repeats } from './repeats';
import { clearSessionCookie } from './session-cookie';
import { SessionsService, type Session } from './sessions.service';
import { Visiting, type Visitor } from './visitor';

/** For each route that costs a password hash. */
const PASSWORD_LIMIT = { default: { limit: 60 } };

@Controller('me')
export class OwnAccountController {
  private readonly renewals = new Repeats<Checked<RecoveryCode>>();

  constructor(
    private readonly account: OwnAccountService,
    private readonly sessions: SessionsService,
    private readonly data: OwnData,
    private readonly tokens: ApiTokens,
  ) {}

  @Patch()
  @Access('person')
  @Described({ summary: 'Change name', body: renamingSchema, reply: meSchema })
  async rename(
    @Body(parsedBy(renamingSchema)) { name }: Renaming,
    @Caller() caller: Session,
  ): Promise<Me> {
    return valueOrThrow(await this.account.rename(caller, name));
  }

  @Post('name/seen')
  @Access('person')
  @Described({
    summary: 'Note that the caller has seen the name that staff gave them',
    body: seenNameSchema,
    reply: nothingSchema,
  })
  async markNameSeen(
    @Body(parsedBy(seenNameSchema)) { name }: Renaming,
    @Caller() caller: Session,
  ): Promise<object> {
    await this.account.markNameSeen(caller, name);
    return {};
  }

  @Post('password')
  @Access('account')
  @Throttle(PASSWORD_LIMIT)
  @Described({
    summary: 'Change password, ending other sign-ins',
    body: passwordChangeSchema,
    reply: nothingSchema,
  })
  async changePassword(
    @Body(parsedBy(passwordChangeSchema)) change: PasswordChange,
    @Caller() caller: Session,
    @Ip() address: string,
  ): Promise<object> {
    return valueOrThrow(await this.account.changePassword(caller, change, address));
  }

  @Post('recovery-code')
  @Access('account')
  @Throttle(PASSWORD_LIMIT)
  @Described({ summary: 'Replace the recovery code', body: proofSchema, reply: recoveryCodeSchema })
  async renewRecoveryCode(
    @Body(parsedBy(proofSchema)) { password }: Proof,
    @Caller() caller: Session,
    @Visiting() visitor: Visitor,
  ): Promise<RecoveryCode> {
    return valueOrThrow(
      await this.renewals.once(visitor, () =>
        this.account.renewRecoveryCode(caller, password, visitor.address),
      ),
    );
  }

  @Delete()
  @Access('person')
  @Throttle(PASSWORD_LIMIT)
  @Described({ summary: 'Delete the account', body: erasureSchema, reply: nothingSchema })
  async erase(
    @Body(parsedBy(erasureSchema)) { password = '' }: Erasure,
    @Caller() caller: Session,
    @Ip() address: string,
    @Res({ passthrough: true }) response: Response,
  ): Promise<object> {
    const erased = valueOrThrow(await this.account.erase(caller, password, address));
    clearSessionCookie(response);
    return erased;
  }

  @Get('export')
  @Access('person')
  @Throttle({ default: { limit: 10 } })
  @Described({ summary: 'Everything kept about the caller, as a file', reply: z.looseObject({}) })
  download(@Caller() { player }: Session): StreamableFile {
    const disposition = 'attachment; filename="battleship-data.json"';
    return new StreamableFile(this.data.of(player.id), { type: 'application/json', disposition });
  }

  @Get('sessions')
  @Access('person')
  @Described({ summary: 'The caller’s sign-ins', reply: sessionListSchema })
  async listSessions(@Caller() { id, player }: Session): Promise<SessionList> {
    const sessions = await this.sessions.list(player.id, false);
    return { sessions: sessions.map((session) => ({ ...session, current: session.id === id })) };
  }

  @Delete('sessions/:id')
  @Access('person')
  @Described({ summary: 'End a sign-in', params: idParamsSchema, reply: nothingSchema })
  async endSession(
    @Param(parsedBy(idParamsSchema)) { id }: IdParams,
    @Caller() caller: Session,
  ): Promise<object> {
    return valueOrThrow(await this.account.endSession(caller, id, false));
  }

  @Get('tokens')
  @Access('account')
  @Described({ summary: 'The caller’s API tokens', reply: tokenListSchema })
  async listTokens(@Caller() { player }: Session): Promise<TokenList> {
    return { tokens: await this.sessions.list(player.id, true) };
  }

  @Post('tokens')
  @Access('account')
  @Described({
    summary: 'Make an API token for a bot',
    status: 201,
    body: newTokenSchema,
    reply: createdTokenSchema,
  })
  async createToken(
    @Body(parsedBy(newTokenSchema)) { name }: NewToken,
    @Caller() caller: Session,
  ): Promise<CreatedToken> {
    return valueOrThrow(await this.tokens.create(caller, name));
  }

  @Delete('tokens/:id')
  @Access('account')
  @Described({ summary: 'Revoke an API token', params: idParamsSchema, reply: nothingSchema })
  async revokeToken(
    @Param(parsedBy(idParamsSchema)) { id }: IdParams,
    @Caller() caller: Session,
  ): Promise<object> {
    return valueOrThrow(await this.account.endSession(caller, id, true));
  }
}
