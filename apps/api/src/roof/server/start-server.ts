import { basePathOf } from '../../ground/http/base-path';
import { SCHEMA } from '../features';
import 'reflect-metadata';
import { once } from 'node:events';
import { isIPv6 } from 'node:net';
import type { INestApplication } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { FirstAdmin } from '../../features/admin/first-admin';
import { backUpBeforeMigrating } from '../../features/backups/before-migrating';
import { refuseIfLost } from '../../features/backups/lost-database';
import { SocketAdapter } from '../../play/sockets/socket-adapter';
import { NoPeers } from '../../ground/peers/no-peers';
import { PostgresPeers } from '../../ground/peers/postgres-peers';
import { lockFolder, prepareFolder } from '../../ground/storage/data-folder';
import { Database } from '../../ground/storage/database';
import { Clock } from '../../ground/clock';
import { configureHttp } from './configure-http';
import { Drain } from '../../ground/http/drain';
import { nestLogger } from '../../ground/log';
import { reachableOrigin } from '../../ground/http/reachable-origin';
import { ServerModule } from './server.module';
import type { Settings } from '../../ground/settings';

export interface RunningServer {
  readonly app: INestApplication;
  /** Where it listens, with any path that it is under. */
  readonly url: string;
  /** Where other devices on the network find it, if that is somewhere else. */
  readonly lanUrl: string | null;
  /** While there is no admin, the address after the server's own at which to become one. */
  readonly setupPath: string | null;
  stop(): Promise<void>;
}

function listeningFailure(error: unknown, { host, port }: Settings): string {
  switch (error instanceof Error && 'code' in error ? error.code : null) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose another with --port.`;
    default:
      return `Cannot listen on ${host}, port ${port} (${String(error)}). Check --host.`;
  }
}

/** Returns the address. It goes round `app.listen`, which would log a failure as well as throw it. */
async function listen(app: NestExpressApplication, settings: Settings): Promise<string> {
  const { host, port } = settings;
  const server = app.getHttpServer();
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new Error(listeningFailure(error, settings));
  });
  const address = server.address();
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${typeof address === 'object' && address ? address.port : port}`;
}

/** Migrates the database and serves everything. A failure is an error that a person can act on. */
export async function startServer(settings: Settings, clock = new Clock()): Promise<RunningServer> {
  const { dataFolder, databaseUrl } = settings;
  /** What has been started, to be stopped in the opposite order. */
  const closers: (() => Promise<void>)[] = [];
  let stopping: Promise<void> | undefined;
  const closeAll = async (): Promise<void> => {
    for (const close of closers.toReversed()) await close();
  };
  const stop = (): Promise<void> => (stopping ??= closeAll());

  try {
    if (databaseUrl === null) {
      prepareFolder(dataFolder);
      closers.push(await lockFolder(dataFolder));
      await refuseIfLost(dataFolder);
    }
    const database = await Database.open(settings, SCHEMA, {
      isServing: true,
      beforeUpgrade: () => backUpBeforeMigrating(settings, clock.now()),
    });
    closers.push(() => database.close());
    const peers = databaseUrl === null ? new NoPeers() : await PostgresPeers.join(databaseUrl);
    closers.push(() => peers.close());
    database.announcements$.subscribe((announce) => announce(peers));
    const app = await NestFactory.create<NestExpressApplication>(
      ServerModule.with(settings, database, peers, clock),
      { logger: nestLogger, bodyParser: false, abortOnError: false, forceCloseConnections: true },
    );
    closers.push(
      () => app.close(),
      () => app.get(Drain).close(),
    );

    configureHttp(app, settings);
    app.useWebSocketAdapter(new SocketAdapter(app));
    await app.init();
    const url = await listen(app, settings);
    return {
      app,
      url: url + basePathOf(settings),
      lanUrl: reachableOrigin(url, { host: settings.host, publicUrl: null }),
      setupPath: await app.get(FirstAdmin).invite(),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
