// The site's name and colour in what the server sends before any script has run.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SiteSettings } from '@battleship/contracts';
import type { RequestHandler } from 'express';
import { z } from 'zod';
import { element, escaped } from '../../features/previews/markup';
import { accentStyle } from '../../features/site/accent';
import type { LiveSite } from '../../ground/site/live-site';

const MANIFEST = 'manifest.webmanifest';

/** Not for `/index.html` itself, which the service worker checks against its hash. */
export function withSiteLook(html: string, { name, accent }: SiteSettings): string {
  const attributes = { id: 'site-look', 'data-name': name ?? undefined };
  const look = element('style', attributes, accentStyle(accent) ?? '');
  return html
    .replace('<title>Battleship', (own) => (name === null ? own : `<title>${escaped(name)}`))
    .replace('</head>', (end) => look + end);
}

/** Gives the installed app the site's name. Any other request, or one on a site with no name, passes on. */
export function namedManifest(folder: string, site: LiveSite): RequestHandler {
  return async ({ method, path }, response, next) => {
    const { name } = site.current;
    const isAsked = path === `/${MANIFEST}` && ['GET', 'HEAD'].includes(method);
    const text =
      isAsked && name && (await readFile(join(folder, MANIFEST), 'utf8').catch(() => ''));
    if (!text) {
      next();
      return;
    }
    const built = z.looseObject({}).parse(JSON.parse(text));
    response.type('webmanifest').set('Cache-Control', 'no-cache');
    response.json({ ...built, name, short_name: name });
  };
}
