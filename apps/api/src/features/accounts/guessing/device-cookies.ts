import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Settings } from '../../../ground/settings';
import { setDeviceCookie } from '../../../identity/sessions/device-cookie';
import { newToken } from '../../../identity/sessions/secrets';
import type { Visitor } from '../../../identity/sessions/visitor';
import { KnownDevices } from './known-devices';

/** Gives each device that an account uses a token, unless it has one, by which it is known from then on. */
@Injectable()
export class DeviceCookies {
  constructor(
    private readonly devices: KnownDevices,
    private readonly settings: Settings,
  ) {}

  async afterSignIn(playerId: string, { deviceToken }: Visitor, response: Response): Promise<void> {
    const token = deviceToken ?? newToken();
    await this.devices.remember(playerId, token, { hasSignedIn: true });
    setDeviceCookie(response, token, this.settings);
  }

  /** So that a device that stays signed in stays known. */
  async renew({ session, deviceToken }: Visitor, response: Response): Promise<void> {
    if (!session?.isBack || session.isBot || session.player.guest) return;
    // A program with no token of its own would drop the cookie, and be a new device every time.
    if (deviceToken === null && response.req.headers.authorization) return;
    const token = deviceToken ?? newToken();
    await this.devices.remember(session.player.id, token);
    setDeviceCookie(response, token, this.settings);
  }
}
