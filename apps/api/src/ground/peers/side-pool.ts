import { Pool, type PoolClient } from 'pg';
import { CONNECT_WAIT_MS, withSettings } from '../storage/postgres-connection';

/**
 * The connections by which servers keep in touch. They wait for no flush to disk, since nothing
 * that they write needs to survive a crash.
 */
export class SidePool extends Pool {
  private readonly lent = new Set<PoolClient>();

  constructor(url: string) {
    super({
      connectionString: url,
      application_name: 'battleship',
      max: 5,
      keepAlive: true,
      connectionTimeoutMillis: CONNECT_WAIT_MS,
      query_timeout: CONNECT_WAIT_MS,
      ...withSettings({ synchronous_commit: 'off' }),
    });
    this.on('error', () => undefined);
    this.on('acquire', (client) => this.lent.add(client));
    this.on('release', (_, client) => this.lent.delete(client));
    // Socket.IO's adapter keeps a connection to listen on. If that breaks it takes another, but
    // neither handles the error, which would end the process, nor gives the broken one back.
    this.on('connect', (client) => {
      client.on('error', () => undefined);
      client.on('end', () =>
        setImmediate(() => {
          if (this.lent.has(client)) client.release(true);
        }),
      );
    });
  }
}
