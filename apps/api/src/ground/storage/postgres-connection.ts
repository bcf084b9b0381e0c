import { Client, type ClientBase } from 'pg';
import { reasonFor } from './faults';
import { waysToConnect } from './postgres-url';

export const CONNECT_WAIT_MS = 3000;

const NO_TLS = 'The server does not support SSL connections';

/**
 * A pool's option that gives each new connection these settings. They are not sent with the request
 * to connect, since PgBouncer refuses any there that it does not know.
 */
export function withSettings(settings: Record<string, string | number>): {
  onConnect: (client: ClientBase) => unknown;
} {
  const statements = Object.entries(settings).map(([name, value]) => `SET ${name} = ${value}`);
  return { onConnect: (client) => client.query(statements.join('; ')) };
}

async function withClient<T>(url: string, work: (client: Client) => Promise<T>): Promise<T> {
  const client = new Client({
    connectionString: url,
    application_name: 'battleship',
    connectionTimeoutMillis: CONNECT_WAIT_MS,
    query_timeout: CONNECT_WAIT_MS,
  });
  // A query hears of a broken connection too.
  client.on('error', () => undefined);
  try {
    await client.connect();
    return await work(client);
  } finally {
    void client.end();
  }
}

async function processOf(client: Client): Promise<unknown> {
  return (await client.query<{ id: unknown }>('SELECT pg_backend_pid() AS id')).rows[0]?.id;
}

/** A pooler that shared sessions would mix up their settings, and commits could skip the flush. */
function keepsSessions(url: string): Promise<boolean> {
  return withClient(url, (one) =>
    withClient(url, async (other) => {
      const first = await processOf(one);
      await other.query('BEGIN');
      const isKept = (await processOf(other)) !== first && (await processOf(one)) === first;
      await other.query('ROLLBACK');
      return isKept;
    }),
  );
}

function withCure(reason: string, url: string): string {
  if (/self.signed|unable to (verify|get)/.test(reason))
    return `${reason}. Name its authority's file with sslrootcert, or leave it unchecked with sslmode=require`;
  if (reason === NO_TLS) return `${reason}. Turn them on there, or use sslmode=prefer`;
  return /authentication failed/.test(reason) && /%(?!25)[^/]*@/.test(url)
    ? `${reason}. If the password itself has a %, write that as %25`
    : reason;
}

/** Tries a database, and gives the URL by which the driver reaches it. */
export async function connectionTo(url: string): Promise<string> {
  const reasons = new Set<string>();
  for (const way of waysToConnect(url)) {
    const isKept = await keepsSessions(way).catch((error: unknown) => {
      reasons.add(reasonFor(error));
    });
    if (isKept) return way;
    if (isKept === false)
      throw new Error('a pooler shares its sessions out. Set PgBouncer’s pool_mode to session');
  }
  if (reasons.size > 1) reasons.delete(NO_TLS);
  throw new Error([...reasons].map((reason) => withCure(reason, url)).join('; '));
}
