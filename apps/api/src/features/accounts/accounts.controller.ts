import type { Me, SignedIn, SignedUp } from '@battleship/contracts';
import type { Checked } from '@battleship/engine';
import { Controller } from '@nestjs/common';
import { Throttle } from '@nestjs/throttler';
import type { Response } from 'express';
import { valueOrThrow } from '../../ground/refusals';
import { Settings } from '../../ground/settings';
import { LiveSite } from '../../ground/site/live-site';
import { Database } from '../../ground/storage/database';
import { SignsIn } from '../../identity/access/access';
import { addressIn } from '../../identity/access/rate-limits';
import { Route, type Call } from '../../identity/access/route';
import { newsOfName } from '../../identity/names/forced-names';
import { PlayerData } from '../../identity/players/player-data';
import { withTwoStepNeed } from '../../identity/players/roles';
import { hashRandomSecret } from '../../identity/sessions/secrets';
import { clearSessionCookie, setSessionCookie } from '../../identity/sessions/session-cookie';
import { Visiting, type Visitor } from '../../identity/sessions/visitor';
import { AccountsService } from './accounts.service';
import { DeviceCookies } from './guessing/device-cookies';
import { Recoveries } from './recoveries';
import { Repeats } from './repeats';

/** Twice a school of 500. It is by address, since each new player could otherwise make as many more. */
const NEWCOMERS = { default: { limit: 1000, getTracker: addressIn } };

@Controller()
export class AccountsController {
  private readonly repeats = new Repeats<Checked<SignedUp>>();

  constructor(
    private readonly accounts: AccountsService,
    private readonly recoveries: Recoveries,
    private readonly devices: DeviceCookies,
    private readonly site: LiveSite,
    private readonly playerData: PlayerData,
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  @Route('POST guests')
  @Throttle(NEWCOMERS)
  async createGuest(
    { body: guest, response }: Call<'POST guests'>,
    @Visiting() visitor: Visitor,
  ): Promise<SignedIn> {
    return this.admit(visitor, response, await this.accounts.createGuest(guest, visitor));
  }

  @Route('POST accounts')
  @SignsIn()
  @Throttle(NEWCOMERS)
  async signUp(
    { body: account, response }: Call<'POST accounts'>,
    @Visiting() visitor: Visitor,
  ): Promise<SignedUp> {
    const entered = await this.repeats.once(visitor, () => this.accounts.signUp(account, visitor));
    return this.admit(visitor, response, entered);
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
    return this.admit(visitor, response, entered);
  }

  @Route('POST accounts/reset')
  @SignsIn()
  async reset(
    { body: reset, response }: Call<'POST accounts/reset'>,
    @Visiting() visitor: Visitor,
  ): Promise<SignedUp> {
    const entered = await this.repeats.once(visitor, () => this.recoveries.reset(reset, visitor));
    return this.admit(visitor, response, entered);
  }

  @Route('POST sessions')
  @SignsIn()
  async signIn(
    { body: credentials, response }: Call<'POST sessions'>,
    @Visiting() visitor: Visitor,
  ): Promise<SignedIn> {
    return this.admit(visitor, response, await this.accounts.signIn(credentials, visitor));
  }

  @Route('DELETE sessions/current')
  async signOut(
    { response }: Call<'DELETE sessions/current'>,
    @Visiting() visitor: Visitor,
  ): Promise<void> {
    await this.accounts.signOut(visitor);
    clearSessionCookie(response, this.settings);
  }

  @Route('GET me')
  async me(
    { caller: { player, token, isBot, isBack }, response }: Call<'GET me'>,
    @Visiting() visitor: Visitor,
  ): Promise<Me> {
    // Not every time, or a slow reply could undo a sign-in that overtook it.
    if (isBack && !isBot) setSessionCookie(response, token, this.settings);
    await this.devices.renew(visitor, response);
    return { player, ...(await newsOfName(this.database.read, player)) };
  }

  /** A browser has one cookie, so whoever was signed in there so far can no longer sign out. */
  private async admit<T extends SignedIn>(
    visitor: Visitor,
    response: Response,
    entered: Checked<T>,
  ): Promise<T> {
    const [{ session }, signedIn] = [visitor, valueOrThrow(entered)];
    if (session && session.token !== signedIn.token) {
      const tokenHash = hashRandomSecret(session.token);
      await this.database.write((manager) => this.playerData.leaveDevice(manager, tokenHash));
    }
    setSessionCookie(response, signedIn.token, this.settings);
    const { player } = signedIn;
    if (!player.guest) await this.devices.afterSignIn(player.id, visitor, response);
    return { ...signedIn, player: withTwoStepNeed(player, this.site.current) };
  }
}
