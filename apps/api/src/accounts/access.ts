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
import { tokenIn } from './session-cookie';
import { SessionsService, type Session } from './sessions.service';

type Rule = 'anyone' | 'player';
type KnownRequest = Request & { session: Session | null };

const ACCESS = Symbol('access');

/** Who may call a route. A route that does not say is closed to everyone. */
export function Access(rule: Rule): MethodDecorator {
  return applyDecorators(
    SetMetadata(ACCESS, rule),
    ...(rule === 'player' ? [ApiBearerAuth()] : []),
  );
}

/** The caller's session, which may be `null` only where access is for `anyone`. */
export const Caller = createParamDecorator(
  (_: unknown, context: ExecutionContext): Session | null =>
    context.switchToHttp().getRequest<KnownRequest>().session,
);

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
    if (rule === 'player' && !request.session) throw new Refused(NOT_SIGNED_IN);
    return rule !== undefined;
  }
}
