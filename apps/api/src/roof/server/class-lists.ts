import type { IncomingMessage } from 'node:http';
import { CLASS_LIMITS } from '@battleship/contracts';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { NextFunction, Request, Response } from 'express';
import { CAPACITY } from '../../ground/capacity';
import { throwIf } from '../../ground/refusals';
import type { Settings } from '../../ground/settings';
import { LiveSite } from '../../ground/site/live-site';
import { checkAccess } from '../../identity/access/access';
import { tokenIn } from '../../identity/sessions/session-cookie';
import { SessionsService } from '../../identity/sessions/sessions.service';

/** A class's list is the one large body. It is read only once its sender is known to be an admin. */
export function admitClassLists(app: NestExpressApplication, settings: Settings): void {
  const [sessions, site] = [app.get(SessionsService), app.get(LiveSite)];
  const admitted = new WeakSet<IncomingMessage>();
  app.use('/api/admin/class', async (request: Request, _: Response, next: NextFunction) => {
    const { headers } = request;
    if (headers['transfer-encoding'] || Number(headers['content-length']) > CAPACITY.bytes) {
      throwIf(checkAccess('admin', await sessions.find(tokenIn(headers, settings)), site.current));
      admitted.add(request);
    }
    next();
  });
  app.useBodyParser('json', {
    limit: CLASS_LIMITS.bytes,
    type: (request: IncomingMessage) => admitted.has(request),
  });
}
