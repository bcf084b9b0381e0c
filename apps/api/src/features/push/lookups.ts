import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';
import { FairQueue } from '../../ground/limits/fair-queue';

interface Shared {
  /** Of the requests that wait for it. */
  readonly signals: AbortSignal[];
  readonly addresses: Promise<LookupAddress[]>;
}

/**
 * Finds push services' addresses, one name at a time. A look-up cannot be aborted, and takes one of
 * Node's four threads for slow work. With two hanging and two passwords being hashed, SQLite would have
 * none, and a new connection to PostgreSQL would wait behind every look-up that had been queued.
 */
export class Lookups {
  private readonly queue = new FairQueue(1);
  private readonly underWay = new Map<string, Shared>();

  /** The `lookup` for one request. Services take turns. */
  for(service: string, signal: AbortSignal): LookupFunction {
    return (hostname, { all }, callback) => {
      const shared = this.underWay.get(hostname);
      shared?.signals.push(signal);
      (shared?.addresses ?? this.begin(service, hostname, [signal])).then(
        (found) => callback(null, all ? found : (found[0]?.address ?? ''), found[0]?.family),
        (error: unknown) => callback(error instanceof Error ? error : new Error(String(error)), []),
      );
    };
  }

  private begin(service: string, hostname: string, signals: AbortSignal[]): Shared['addresses'] {
    const addresses = this.queue
      .run(service, async () => {
        if (signals.every(({ aborted }) => aborted))
          throw new Error('Nobody waits for this name any more.');
        return lookup(hostname, { all: true });
      })
      .finally(() => this.underWay.delete(hostname));
    this.underWay.set(hostname, { signals, addresses });
    return addresses;
  }
}
