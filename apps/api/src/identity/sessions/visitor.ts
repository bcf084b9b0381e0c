import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import Bowser from 'bowser';
import type { Request } from 'express';
import { hashRandomSecret } from './secrets';
import type { Session } from './sessions.service';

/** Somebody who is about to sign in, or to prove who they are. */
export interface Visitor {
  /** Who they are signed in as so far. */
  readonly session: Session | null;
  readonly address: string;
  /** Such as "Firefox on Windows". */
  readonly device: string;
  /** By which that very device is known, if it has signed in before. */
  readonly deviceToken: string | null;
  /** The same for a request that is sent again, and for no other. */
  readonly fingerprint: string;
}

function deviceOf(userAgent = ''): string {
  const { browser, os } = Bowser.parse(userAgent.slice(0, 300) || '?');
  // For a browser that it does not know, Bowser hands back a piece of the header.
  const name = Object.values(Bowser.BROWSER_MAP).find((known) => known === browser.name);
  return [name, os.name].filter(Boolean).join(' on ') || 'A program';
}

export const Visiting = createParamDecorator((_: unknown, context: ExecutionContext): Visitor => {
  const request = context
    .switchToHttp()
    .getRequest<Request & Pick<Visitor, 'session' | 'deviceToken'>>();
  const { session, deviceToken, ip = '', headers, path } = request;
  const body: unknown = request.body;
  const fingerprint = hashRandomSecret(JSON.stringify([ip, session?.id, path, body]));
  return {
    session,
    address: ip,
    device: deviceOf(headers['user-agent']),
    deviceToken,
    fingerprint,
  };
});
