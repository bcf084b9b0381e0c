import type { NestExpressApplication } from '@nestjs/platform-express';
import type { NextFunction, Request, Response } from 'express';
import { basePathOf } from '../../ground/http/base-path';
import type { Settings } from '../../ground/settings';

/** A container's check, or a load balancer's, need not know the path. */
const HEALTH = '/api/health';

/** Takes the server's path off each request, so that all that follows is written as if for the root. */
export function keepToPath(app: NestExpressApplication, settings: Settings): void {
  const base = basePathOf(settings);
  if (!base) return;
  // No redirect, which would go round for ever behind a proxy that takes the path off.
  const elsewhere = `Not found. The game is at ${settings.publicUrl ?? ''}/, and a proxy must pass that path on unchanged.`;
  app.use((request: Request, response: Response, next: NextFunction) => {
    const rest = request.url.slice(base.length);
    if (request.url.startsWith(`${base}/`)) {
      request.url = rest;
      next();
    } else if (request.path === HEALTH) next();
    else if (request.path === base) response.redirect(307, `${base}/${rest}`);
    else response.status(404).type('text').send(elsewhere);
  });
}
