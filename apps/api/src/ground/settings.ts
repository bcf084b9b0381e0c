import type { SiteSettings } from '@battleship/contracts';

/** How one server is set up. It is a class so that Nest can inject it. */
export abstract class Settings {
  abstract readonly port: number;
  abstract readonly host: string;
  abstract readonly dataFolder: string;
  /** With one, the data is in PostgreSQL and not in the folder. */
  abstract readonly databaseUrl: string | null;
  abstract readonly backups: boolean;
  /** An origin and any path, with no trailing slash. */
  abstract readonly publicUrl: string | null;
  /** How many reverse proxies stand in front, whose forwarding headers are believed. */
  abstract readonly trustProxy: number;
  abstract readonly rateLimits: boolean;
  /** Those of the site's settings that flags fix. `LiveSite` has all that are in force. */
  abstract readonly fixed: Partial<SiteSettings>;
  abstract readonly metricsToken: string | null;
  /** Push services besides the browsers' own, each a host with its port unless that is 443. */
  abstract readonly pushHosts: readonly string[];
  /** The `mailto:` or `https:` address that push services are given for this server's host. */
  abstract readonly pushContact: string | null;
  abstract readonly webFolder: string;
  abstract readonly adminFolder: string;
  abstract readonly aiWorkerFile: string;
  abstract readonly pictureWorkerFile: string;
  abstract readonly backupWorkerFile: string;
}
