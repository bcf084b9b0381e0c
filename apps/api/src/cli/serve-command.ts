import { join, resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { commandWith, dataOption, notEmpty, wholeNumber } from './flags';

interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly publicUrl?: string;
  readonly trustProxy: number;
  readonly rateLimits: boolean;
}

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
  throw new InvalidArgumentError(
    'It must be an address with no path, such as https://example.org.',
  );
}

/** Commander takes any value as switching a flag on, `0` and `false` included. */
function isSwitchedOn(variable: string | undefined): boolean {
  return !/^(0|false|no|off|)$/i.test(variable?.trim() ?? '');
}

async function serve(flags: ServeFlags): Promise<void> {
  // Loaded here, so that `--help` and a bad flag are answered without it.
  const { startServer } = await import('../server/start-server');
  const dataFolder = resolve(flags.data);
  const server = await startServer({
    port: flags.port,
    host: flags.host,
    dataFolder,
    publicUrl: flags.publicUrl ?? null,
    trustProxy: flags.trustProxy,
    rateLimits: flags.rateLimits && !isSwitchedOn(process.env.BATTLESHIP_NO_RATE_LIMITS),
    webFolder: join(__dirname, '../web/browser'),
    adminFolder: join(__dirname, '../admin/browser'),
    aiWorkerFile: join(__dirname, 'ai-worker.js'),
  });
  const stop = (): void => void server.stop().then(() => process.exit(0));
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const nearby =
    server.lanUrl && !flags.publicUrl ? [`On this network it is at ${server.lanUrl}`] : [];
  const url = flags.publicUrl ?? server.url;
  const setup = server.setupPath ? [`To become its admin, open ${url}${server.setupPath}`] : [];
  console.log(
    [`Battleship is ready at ${url}`, ...nearby, `Data is kept in ${dataFolder}`, ...setup].join(
      '\n',
    ),
  );
}

export function serveCommand(): Command {
  const portVariable =
    !process.env.BATTLESHIP_PORT && process.env.PORT ? 'PORT' : 'BATTLESHIP_PORT';
  const options = [
    new Option('--port <number>', 'the port to listen on; 0 takes any free one')
      .env(portVariable)
      .argParser(wholeNumber(0, 65_535))
      .default(3000),
    new Option('--host <address>', 'the address to listen on')
      .env('BATTLESHIP_HOST')
      .argParser(notEmpty)
      .default('0.0.0.0'),
    dataOption(),
    new Option('--public-url <url>', 'the address at which players reach the server')
      .env('BATTLESHIP_PUBLIC_URL')
      .argParser(origin),
    new Option('--trust-proxy <count>', 'how many reverse proxies stand in front')
      .env('BATTLESHIP_TRUST_PROXY')
      .argParser(wholeNumber(0, 10))
      .default(0),
    new Option('--no-rate-limits', 'do not limit requests (env: BATTLESHIP_NO_RATE_LIMITS)'),
  ];
  return commandWith('serve', 'run the game', options).action(serve);
}
