import { join } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { isContact } from '../../features/push/contact';
import { hostIn } from '../../features/push/services';
import {
  backupsOption,
  commandWith,
  databaseUrlOption,
  dataOption,
  isSwitchedOn,
  notEmpty,
  oneOf,
  dataLocationIn,
  wholeNumber,
  type DataFlags,
} from './flags';
import { publicUrl } from './public-url';
import { siteOptions, type SiteFlags } from './site-flags';

interface ServeFlags extends DataFlags, SiteFlags {
  readonly port: number;
  readonly host: string;
  readonly publicUrl?: string;
  readonly trustProxy: number;
  readonly rateLimits: boolean;
  readonly metricsToken?: string;
  readonly pushHost?: readonly string[];
  readonly pushContact?: string;
  readonly logLevel: string;
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error'];

function bearerToken(text: string): string {
  if (/^[!-~]+$/.test(text.trim())) return text.trim();
  throw new InvalidArgumentError('It must be ASCII, with no spaces.');
}

/** A variable cannot be repeated, so commas part several too. */
function pushHosts(text: string, earlier: readonly string[] = []): readonly string[] {
  const hosts = text.split(',').map((part) => {
    const host = hostIn(part.trim());
    if (host) return host;
    throw new InvalidArgumentError(
      'It must be a host with an optional port, such as push.example.org:8443.',
    );
  });
  return [...earlier, ...hosts];
}

function pushContact(text: string): string {
  if (isContact(text.trim())) return text.trim();
  throw new InvalidArgumentError(
    'It must be a public address, such as mailto:you@example.org or https://example.org.',
  );
}

async function serve(flags: ServeFlags): Promise<void> {
  const where = dataLocationIn(flags);
  // Loaded here, so that `--help` and a bad flag are answered without them.
  const fixed = (await import('./fixed-settings')).fixedSettingsIn(flags);
  const { runServer } = await import('../server/run-server');
  const settings = {
    ...where,
    port: flags.port,
    host: flags.host,
    publicUrl: flags.publicUrl ?? null,
    trustProxy: flags.trustProxy,
    rateLimits: flags.rateLimits && !isSwitchedOn(process.env.BATTLESHIP_NO_RATE_LIMITS),
    fixed,
    metricsToken: flags.metricsToken ?? null,
    pushHosts: flags.pushHost ?? [],
    pushContact: flags.pushContact ?? null,
    webFolder: join(__dirname, '../web/browser'),
    adminFolder: join(__dirname, '../admin/browser'),
    aiWorkerFile: join(__dirname, 'ai-worker.js'),
    pictureWorkerFile: join(__dirname, 'picture-worker.js'),
    backupWorkerFile: join(__dirname, 'backup-worker.js'),
  };
  await runServer(settings, flags.logLevel);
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
    databaseUrlOption(),
    backupsOption('make no backups, daily or before a migration'),
    new Option('--public-url <url>', 'the address at which players reach it, with any path')
      .env('BATTLESHIP_PUBLIC_URL')
      .argParser(publicUrl),
    new Option('--trust-proxy <count>', 'how many reverse proxies stand in front')
      .env('BATTLESHIP_TRUST_PROXY')
      .argParser(wholeNumber(0, 10))
      .default(0),
    new Option('--no-rate-limits', 'do not limit requests (env: BATTLESHIP_NO_RATE_LIMITS)'),
    ...siteOptions(),
    new Option('--metrics-token <token>', 'serve /api/metrics to whoever bears this token')
      .env('BATTLESHIP_METRICS_TOKEN')
      .argParser(bearerToken),
    new Option('--push-host <host>', 'a push service besides the browsers’ own; can be repeated')
      .env('BATTLESHIP_PUSH_HOST')
      .argParser(pushHosts),
    new Option('--push-contact <url>', 'a mailto: or https: address to give to push services')
      .env('BATTLESHIP_PUSH_CONTACT')
      .argParser(pushContact),
    new Option('--log-level <level>', `${LOG_LEVELS.join(', ')}; debug adds every request`)
      .env('BATTLESHIP_LOG_LEVEL')
      .argParser(oneOf(LOG_LEVELS))
      .default('info'),
  ];
  return commandWith('serve', 'run the game', options).action(serve);
}
