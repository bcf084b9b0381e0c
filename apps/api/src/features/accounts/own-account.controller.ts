import type { CreatedToken, Me, RecoveryCode, SessionList, TokenList } from '@battleship/contracts';
import type { Checked } from '@battleship/engine';
import { Controller, StreamableFile } from '@nestjs/common';
import { Throttle } from '@nestjs/throttler';
import { valueOrThrow } from '../../ground/refusals';
import { Settings } from '../../ground/settings';
import { Route, type Call } from '../../identity/access/route';
import { clearSessionCookie } from '../../identity/sessions/session-cookie';
import { SessionsService } from '../../identity/sessions/sessions.service';
import { Visiting, type Visitor } from '../../identity/sessions/visitor';
import { ApiTokens } from './api-tokens';
import { OwnAccountService } from './own-account.service';
import { OwnData } from './own-data';
import { PASSWORD_LIMIT } from './passwords';
import { Repeats } from './repeats';

@Controller()
export class OwnAccountController {
  private readonly renewals = new Repeats<Checked<RecoveryCode>>();

  constructor(
    private readonly account: OwnAccountService,
    private readonly sessions: SessionsService,
    private readonly data: OwnData,
    private readonly tokens: ApiTokens,
    private readonly settings: Settings,
  ) {}

  @Route('PATCH me')
  async rename({ body: { name }, caller }: Call<'PATCH me'>): Promise<Me> {
    return valueOrThrow(await this.account.rename(caller, name));
  }

  @Route('PUT me/flag')
  async chooseFlag({ body: flag, caller }: Call<'PUT me/flag'>): Promise<Me> {
    return valueOrThrow(await this.account.chooseFlag(caller, flag));
  }

  @Route('POST me/name/seen')
  async markNameSeen({ body: { name }, caller }: Call<'POST me/name/seen'>): Promise<void> {
    await this.account.markNameSeen(caller, name);
  }

  @Route('POST me/password')
  @Throttle(PASSWORD_LIMIT)
  async changePassword({ body: change, caller, address }: Call<'POST me/password'>): Promise<void> {
    valueOrThrow(await this.account.changePassword(caller, change, address));
  }

  @Route('POST me/recovery-code')
  @Throttle(PASSWORD_LIMIT)
  async renewRecoveryCode(
    { body: { password }, caller }: Call<'POST me/recovery-code'>,
    @Visiting() visitor: Visitor,
  ): Promise<RecoveryCode> {
    return valueOrThrow(
      await this.renewals.once(visitor, () =>
        this.account.renewRecoveryCode(caller, password, visitor.address),
      ),
    );
  }

  @Route('DELETE me')
  @Throttle(PASSWORD_LIMIT)
  async erase({
    body: { password = '' },
    caller,
    address,
    response,
  }: Call<'DELETE me'>): Promise<void> {
    valueOrThrow(await this.account.erase(caller, password, address));
    clearSessionCookie(response, this.settings);
  }

  @Route('GET me/export')
  @Throttle({ default: { limit: 10 } })
  download({ caller: { player } }: Call<'GET me/export'>): StreamableFile {
    const disposition = 'attachment; filename="battleship-data.json"';
    return new StreamableFile(this.data.of(player.id), { type: 'application/json', disposition });
  }

  @Route('GET me/sessions')
  async listSessions({ caller: { id, player } }: Call<'GET me/sessions'>): Promise<SessionList> {
    const sessions = await this.sessions.list(player.id, false);
    return { sessions: sessions.map((session) => ({ ...session, current: session.id === id })) };
  }

  @Route('DELETE me/sessions/:id')
  async endSession({ params: { id }, caller }: Call<'DELETE me/sessions/:id'>): Promise<void> {
    valueOrThrow(await this.account.endSession(caller, id, false));
  }

  @Route('GET me/tokens')
  async listTokens({ caller: { player } }: Call<'GET me/tokens'>): Promise<TokenList> {
    return { tokens: await this.sessions.list(player.id, true) };
  }

  @Route('POST me/tokens')
  async createToken({ body: { name }, caller }: Call<'POST me/tokens'>): Promise<CreatedToken> {
    return valueOrThrow(await this.tokens.create(caller, name));
  }

  @Route('DELETE me/tokens/:id')
  async revokeToken({ params: { id }, caller }: Call<'DELETE me/tokens/:id'>): Promise<void> {
    valueOrThrow(await this.account.endSession(caller, id, true));
  }
}
