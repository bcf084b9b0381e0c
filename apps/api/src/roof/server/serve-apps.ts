import { gzipSync } from 'node:zlib';
import { languageInLink } from '@battleship/contracts';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { NextFunction, Request, Response } from 'express';
import serveCompressed from 'express-static-gzip';
import { PagePreviews } from '../../features/previews/page-previews';
import { previewTags } from '../../features/previews/preview-tags';
import { basePathOf } from '../../ground/http/base-path';
import { languageAmong, localesOf } from '../../ground/languages';
import type { Settings } from '../../ground/settings';
import { LiveSite } from '../../ground/site/live-site';
import { rebasedFileList, rebasedPage } from './rebase';
import { namedManifest, withSiteLook } from './site-look';

const HASHED_FILE = /-[\dA-Z]{8}\.\w+(\.br|\.gz)?$/;

/** The kinds of file that the apps are built of. Any other address is a page. */
const FILE = /^[\w/.-]+\.(js|css|json|html|map|txt|ico|png|svg|woff2?|webmanifest)$/;

const PLAIN_ORIGIN = /^https?:\/\/([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/i;

/** What to add to the head of the page at this address. */
type Head = (request: Request, response: Response) => Promise<string>;

/** The caller writes the `Host` header, so one that is more than a host and a port is not repeated. */
function originOf({ protocol, host }: Request, { publicUrl }: Settings): string {
  const inUse = `${protocol}://${host}`;
  return publicUrl ?? (PLAIN_ORIGIN.test(inUse) ? inUse : 'http://localhost');
}

function sendPage(request: Request, response: Response, html: string): void {
  response.type('html').set('Cache-Control', 'no-cache').vary('Accept-Encoding');
  if (request.acceptsEncodings('gzip'))
    response.set('Content-Encoding', 'gzip').send(gzipSync(html));
  else response.send(html);
}

function serveApp(
  app: NestExpressApplication,
  base: string,
  path: string,
  folder: string,
  head?: Head,
): void {
  const site = app.get(LiveSite);
  const files = serveCompressed(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: {
      setHeaders: (response, file) => {
        const forEver = 'public, max-age=31536000, immutable';
        response.setHeader('Cache-Control', HASHED_FILE.test(file) ? forEver : 'no-cache');
      },
    },
  });
  app.use(path, (request: Request, response: Response, next: NextFunction) => {
    if (/^\/api(\/|$)/.test(request.path) || !['GET', 'HEAD'].includes(request.method)) {
      next();
      return;
    }
    const missing = (): void => void response.status(404).type('text').send('Not found.');
    // The app's router draws a page, whatever has stuck to its address, such as a full stop.
    const page = (): void =>
      void Promise.all([rebasedPage(folder, base), head?.(request, response)]).then(
        ([html, tags = '']) =>
          sendPage(
            request,
            response,
            withSiteLook(html, site.current).replace('</head>', (end) => tags + end),
          ),
        missing,
      );
    const isOpened = request.headers.accept?.includes('text/html') ?? false;
    if (base && request.path === '/index.html')
      rebasedPage(folder, base).then((html) => sendPage(request, response, html), missing);
    else if (base && request.path === '/ngsw.json')
      rebasedFileList(folder, base).then(
        (list) => response.set('Cache-Control', 'no-cache').json(list),
        missing,
      );
    else if (FILE.test(request.path)) files(request, response, isOpened ? page : missing);
    else page();
  });
}

/** Serves admin and the game. Each page of the game carries its preview, since chat apps run no script. */
export function serveApps(app: NestExpressApplication, settings: Settings): void {
  const site = app.get(LiveSite);
  app.use(namedManifest(settings.webFolder, site));
  const previews = app.get(PagePreviews);
  const base = basePathOf(settings);
  serveApp(app, base, '/console', settings.adminFolder);
  serveApp(app, base, '/', settings.webFolder, async (request, response) => {
    const { originalUrl, ip = '' } = request;
    const address = originalUrl.slice(base.length);
    // Most chat apps ask for no language, or their own, so a shared link names its sharer's.
    const language = languageAmong(languageInLink(address), ...localesOf(request));
    response.vary('Accept-Language');
    const preview = await previews.of(address, ip, language);
    return previewTags(preview, originOf(request, settings), language, site.current.name);
  });
}
