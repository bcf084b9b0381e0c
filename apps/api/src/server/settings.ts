/** How one server is set up. It is a class so that Nest can inject it. */
export abstract class Settings {
  abstract readonly port: number;
  abstract readonly host: string;
  abstract readonly dataFolder: string;
  /** An origin, with no trailing slash. */
  abstract readonly publicUrl: string | null;
  /** How many reverse proxies stand in front, whose forwarding headers are believed. */
  abstract readonly trustProxy: number;
  abstract readonly rateLimits: boolean;
  abstract readonly webFolder: string;
  abstract readonly adminFolder: string;
  abstract readonly aiWorkerFile: string;
}
