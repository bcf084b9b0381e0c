import { logFault, logger } from '../../ground/log';
import type { Settings } from '../../ground/settings';
import { placeOf } from '../../ground/storage/postgres-url';
import { VERSION } from '../../ground/version';
import { startServer, type RunningServer } from './start-server';

/** Whatever has been acknowledged is on disk, so leaving early loses nothing. */
const LONGEST_STOP_MS = 4000;

function greeting(server: RunningServer, { publicUrl, dataFolder, databaseUrl }: Settings): string {
  const url = publicUrl ?? server.url;
  return [
    `Battleship is ready at ${url}`,
    ...(publicUrl ? [`It listens at ${server.url}`] : []),
    ...(server.lanUrl && !publicUrl ? [`On this network it is at ${server.lanUrl}`] : []),
    `Data is kept in ${databaseUrl === null ? dataFolder : placeOf(databaseUrl)}`,
    ...(server.setupPath ? [`To become its admin, open ${url}${server.setupPath}`] : []),
  ].join('\n');
}

/** Gives this process over to a server, until a signal stops it. */
export async function runServer(settings: Settings, logLevel: string): Promise<void> {
  logger.level = logLevel;
  // A log that cannot be written, as on a full disk, is no reason to stop play.
  process.stderr.on('error', () => undefined);
  const server = await startServer(settings);
  // Node would print the whole error, which may carry a query's parameters.
  process.on('uncaughtException', (error) => {
    logFault('the process, which is ending', error);
    process.exit(1);
  });
  const stop = (signal: string): void => {
    logger.info({ signal }, 'Stopping');
    setTimeout(() => {
      logger.warn('Stopping without waiting any longer');
      process.exit(0);
    }, LONGEST_STOP_MS);
    void server.stop().then(() => process.exit(0));
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  console.log(greeting(server, settings));
  logger.info({ version: VERSION }, 'Started');
}
