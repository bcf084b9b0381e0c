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
import { NOT_SIGNED_IN, Refused } from '../server/refusals';
import { checkRole } from './roles';
import { tokenIn } from './session-cookie';
import { SessionsService, type Session } from './sessions.service';

/** Each is narrower than the last: a `person` is no API token, and an `account` no guest either. */
export type Rule = 'anyone' | 'player' | 'person' | 'account' | 'moderator' | 'admin';
type KnownRequest = Request & { session: Session | null };

export const ACCESS = Symbol('access');

/** Who may call a route. A route that does not say is closed to everyone. */
export function Access(rule: Rule): MethodDecorator {
  return applyDecorators(
    SetMetadata(ACCESS, rule),
    ...(rule === 'anyone' ? [] : [ApiBearerAuth()]),
  );
}

/** The caller's session, which may be `null` only where access is for `anyone`. */
export const Caller = createParamDecorator(
  (_: unknown, context: ExecutionContext): Session | null =>
    context.switchToHttp().getRequest<KnownRequest>().session,
);

export function checkAccess(rule: Rule, session: Session | null): Refusal | null {
  if (rule === 'anyone') return null;
  if (!session) return NOT_SIGNED_IN;
  if (session.ban) return session.ban;
  if (rule === 'player') return null;
  if (session.isBot) return refuse('not-for-bots', 'An API token cannot do that. Sign in instead.');
  if (rule === 'moderator' || rule === 'admin') return checkRole(rule, session.player.role);
  return rule === 'account' && session.player.guest
    ? refuse('account-needed', 'That needs an account. Sign up first.')
    : null;
}

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly sessions: SessionsService,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const rule = this.reflector.get<Rule | undefined>(ACCESS, context.getHandler());
    const request = context.switchToHttp().getRequest<KnownRequest>();
    request.session = await this.sessions.find(tokenIn(request.headers));
    const refusal = rule && checkAccess(rule, request.session);
    if (refusal) throw new Refused(refusal);
    return rule !== undefined;
  }
}
