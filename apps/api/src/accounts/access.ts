import { PLAYER_HEADER } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import {
  applyDecorators,
  createParamDecorator,
  Injectable,
  SetMetadata,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiBearerAuth } from '@nestjs/swagger';
import type { Request } from 'express';
import { MEMBERS_ONLY, NOT_SIGNED_IN, Refused } from '../server/refusals';
import { Settings } from '../server/settings';
import { checkMeantFor } from './meant-for';
import { checkRole } from './roles';
import { isSameSecret } from './secrets';
import { tokenIn } from './session-cookie';
import { SessionsService, type Session } from './sessions.service';

/**
 * Up to `admin`, each is narrower than the last. A `reader` is anyone, unless the server is closed; a
 * `person` is no API token, and an `account` no guest either. The `monitor` has the metrics token.
 */
export type Rule =
  'anyone' | 'reader' | 'player' | 'person' | 'account' | 'moderator' | 'admin' | 'monitor';

type KnownRequest = Request & { session: Session | null };

const NOT_THE_MONITOR = refuse('not-allowed.metrics');

export const ACCESS = Symbol('access');

/** Who may call a route. A route that does not say is closed to everyone. */
export function Access(rule: Rule): MethodDecorator {
  return applyDecorators(
    SetMetadata(ACCESS, rule),
    ...(rule === 'anyone' || rule === 'reader' ? [] : [ApiBearerAuth()]),
  );
}

const SIGNS_IN = Symbol('signs in');

/** For a route that signs in whoever proves who they are, and does nothing to the account before. */
export const SignsIn = (): MethodDecorator => SetMetadata(SIGNS_IN, true);

/** The caller's session, which may be `null` only where access is for `anyone` or a `reader`. */
export const Caller = createParamDecorator(
  (_: unknown, context: ExecutionContext): Session | null =>
    context.switchToHttp().getRequest<KnownRequest>().session,
);

export function checkAccess(
  rule: Rule,
  session: Session | null,
  { membersCode }: Settings,
): Refusal | null {
  const isClosed = membersCode !== null;
  if (rule === 'anyone' || (rule === 'reader' && !isClosed)) return null;
  if (rule === 'monitor') return NOT_THE_MONITOR;
  if (isClosed && (!session || session.player.guest)) return MEMBERS_ONLY;
  if (!session) return NOT_SIGNED_IN;
  if (session.ban) return session.ban;
  if (rule === 'reader' || rule === 'player') return null;
  if (session.isBot) return refuse('not-for-bots');
  if (rule === 'moderator' || rule === 'admin') return checkRole(rule, session.player.role);
  return rule === 'account' && session.player.guest ? refuse('account-needed') : null;
}

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly sessions: SessionsService,
    private readonly settings: Settings,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const rule = this.reflector.get<Rule | undefined>(ACCESS, context.getHandler());
    const request = context.switchToHttp().getRequest<KnownRequest>();
    const token = tokenIn(request.headers);
    if (rule === 'monitor' && isSameSecret(token, this.settings.metricsToken)) return true;
    request.session = await this.sessions.find(token);
    const meant = this.actsAsCaller(context, rule) ? request.get(PLAYER_HEADER) : undefined;
    const refusal =
      checkMeantFor(meant, request.session, this.settings) ??
      (rule && checkAccess(rule, request.session, this.settings));
    if (refusal) throw new Refused(refusal);
    return rule !== undefined;
  }

  private actsAsCaller(context: ExecutionContext, rule: Rule | undefined): boolean {
    const { method, session } = context.switchToHttp().getRequest<KnownRequest>();
    if (this.reflector.get<true | undefined>(SIGNS_IN, context.getHandler()))
      return session?.player.guest === true;
    return method !== 'GET' || (rule !== 'anyone' && rule !== 'reader');
  }
}
