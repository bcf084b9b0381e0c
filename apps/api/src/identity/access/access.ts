import { PLAYER_HEADER, type Access, type SiteSettings } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import { Injectable, SetMetadata, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { MEMBERS_ONLY, NOT_SIGNED_IN, Refused } from '../../ground/refusals';
import { Settings } from '../../ground/settings';
import { LiveSite } from '../../ground/site/live-site';
import { checkRole, needsTwoStep } from '../players/roles';
import { deviceTokenIn } from '../sessions/device-cookie';
import { isSameSecret } from '../sessions/secrets';
import { tokenIn } from '../sessions/session-cookie';
import { SessionsService, type Session } from '../sessions/sessions.service';
import { checkMeantFor } from './meant-for';

/** A request that has been through the guard. */
export type KnownRequest = Request & { session: Session | null; deviceToken: string | null };

const NOT_THE_MONITOR = refuse('not-allowed.metrics');

/** Where `Route` keeps who may call a handler. One that does not say is closed to everyone. */
export const ACCESS = Symbol('access');

const SIGNS_IN = Symbol('signs in');

/** For a route that signs in whoever proves who they are, and does nothing to the account before. */
export const SignsIn = (): MethodDecorator => SetMetadata(SIGNS_IN, true);

export function checkAccess(
  rule: Access,
  session: Session | null,
  site: SiteSettings,
): Refusal | null {
  const isClosed = site.membersCode !== null;
  if (rule === 'anyone' || (rule === 'reader' && !isClosed)) return null;
  if (rule === 'monitor') return NOT_THE_MONITOR;
  if (isClosed && (!session || session.player.guest)) return MEMBERS_ONLY;
  if (!session) return NOT_SIGNED_IN;
  if (session.ban) return session.ban;
  if (rule === 'reader' || rule === 'player') return null;
  if (rule === 'self' && session.player.bot) return null;
  if (session.isBot) return refuse('not-for-bots');
  if (rule === 'moderator' || rule === 'admin') {
    if (needsTwoStep(session.player, site)) return refuse('two-step-required');
    return checkRole(rule, session.player.role);
  }
  return rule === 'account' && session.player.guest ? refuse('account-needed') : null;
}

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly sessions: SessionsService,
    private readonly settings: Settings,
    private readonly site: LiveSite,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const rule = this.reflector.get<Access | undefined>(ACCESS, context.getHandler());
    const request = context.switchToHttp().getRequest<KnownRequest>();
    const token = tokenIn(request.headers, this.settings);
    if (rule === 'monitor' && isSameSecret(token, this.settings.metricsToken)) return true;
    request.session = await this.sessions.find(token);
    request.deviceToken = deviceTokenIn(request.headers, this.settings);
    const meant = this.actsAsCaller(context, rule) ? request.get(PLAYER_HEADER) : undefined;
    const refusal =
      checkMeantFor(meant, request.session, this.site.current) ??
      (rule && checkAccess(rule, request.session, this.site.current));
    if (refusal) throw new Refused(refusal);
    return rule !== undefined;
  }

  private actsAsCaller(context: ExecutionContext, rule: Access | undefined): boolean {
    const { method, session } = context.switchToHttp().getRequest<KnownRequest>();
    if (this.reflector.get<true | undefined>(SIGNS_IN, context.getHandler()))
      return session?.player.guest === true;
    return method !== 'GET' || (rule !== 'anyone' && rule !== 'reader');
  }
}
