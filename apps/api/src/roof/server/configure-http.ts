import type { NestExpressApplication } from '@nestjs/platform-express';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import type { NextFunction, Request, Response } from 'express';
import helmet from 'helmet';
import { isTooDeep, CAPACITY } from '../../ground/capacity';
import { basePathOf } from '../../ground/http/base-path';
import { Drain } from '../../ground/http/drain';
import { isForeign } from '../../ground/http/origin';
import { RefusalFilter } from '../../ground/http/refusal-filter';
import { logger } from '../../ground/log';
import { FOREIGN_ORIGIN, Refused, STOPPING, TOO_DEEP } from '../../ground/refusals';
import type { Settings } from '../../ground/settings';
import { VERSION } from '../../ground/version';
import { keepToPath } from './keep-to-path';
import { admitClassLists } from './class-lists';
import { serveApps } from './serve-apps';

const IDLE_MS = 60_000;

function secure(app: NestExpressApplication, settings: Settings): void {
  app.set('trust proxy', settings.trustProxy);
  app.use(
    helmet({
      contentSecurityPolicy: {
        // The defaults upgrade requests to https, which blanks the page on a home network.
        useDefaults: false,
        directives: {
          defaultSrc: ["'self'"],
          scriptSrc: ["'self'"],
          // Angular adds each component's styles as a style element.
          styleSrc: ["'self'", "'unsafe-inline'"],
          // For the tab's icon, and the arrows of the page that browses the API.
          imgSrc: ["'self'", 'data:'],
          objectSrc: ["'none'"],
          baseUri: ["'self'"],
          formAction: ["'self'"],
          frameAncestors: ["'none'"],
        },
      },
      strictTransportSecurity: settings.publicUrl?.startsWith('https:')
        ? { includeSubDomains: false }
        : false,
    }),
  );
}

function guardApi(app: NestExpressApplication, settings: Settings): void {
  app.use('/api', (request: Request, response: Response, next: NextFunction) => {
    response.setHeader('Cache-Control', 'no-store');
    next(isForeign(request.headers, settings) ? new Refused(FOREIGN_ORIGIN) : undefined);
  });
}

/** A request is logged by its route and not its address, which may hold a room code. */
function follow(app: NestExpressApplication): void {
  const drain = app.get(Drain);
  app.use('/api', (request: Request, response: Response, next: NextFunction) => {
    const start = performance.now();
    drain.begin();
    response.on('close', () => {
      drain.end();
      const route: unknown = Reflect.get(Object(request.route), 'path');
      const ms = Math.round(performance.now() - start);
      logger.debug({ method: request.method, route, status: response.statusCode, ms }, 'Request');
    });
    next(drain.isClosing ? new Refused(STOPPING) : undefined);
  });
  // A client that neither sends nor reads is dropped. WebSockets have a heartbeat instead.
  app.getHttpServer().setTimeout(IDLE_MS);
}

function describeApi(app: NestExpressApplication, settings: Settings): void {
  const about = new DocumentBuilder()
    .setTitle('Battleship')
    .setVersion(VERSION)
    .addServer(basePathOf(settings) || '/')
    .addBearerAuth()
    .build();
  // The bundler may put a number after a class's name.
  const operationIdFactory = (owner: string, method: string): string =>
    `${owner.replace(/Controller\d*$/, '')}_${method}`;
  SwaggerModule.setup(
    'api/docs',
    app,
    () => SwaggerModule.createDocument(app, about, { operationIdFactory }),
    {
      customSiteTitle: 'Battleship API',
      customCss: '.swagger-ui .topbar { display: none }',
      swaggerOptions: { validatorUrl: null },
      raw: ['json'],
      jsonDocumentUrl: 'api/openapi.json',
    },
  );
}

export function configureHttp(app: NestExpressApplication, settings: Settings): void {
  secure(app, settings);
  keepToPath(app, settings);
  guardApi(app, settings);
  follow(app);
  serveApps(app, settings);
  admitClassLists(app, settings);
  // Whatever the declared type, so that `curl -d` works as it is typed.
  app.useBodyParser('json', { limit: CAPACITY.bytes, type: () => true });
  app.use((request: Request, _: Response, next: NextFunction) =>
    next(isTooDeep(request.body) ? new Refused(TOO_DEEP) : undefined),
  );
  app.setGlobalPrefix('api');
  app.useGlobalFilters(new RefusalFilter(app.get(Drain)));
  describeApi(app, settings);
}
