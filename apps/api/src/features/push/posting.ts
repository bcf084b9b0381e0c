import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { RequestDetails } from 'web-push';
import { CAPACITY } from '../../ground/capacity';
import { Clock } from '../../ground/clock';
import { logFault } from '../../ground/log';
import { Lookups } from './lookups';
import { post, type Answer } from './post';

/** For all of it: finding the host, connecting, sending, and the reply's headers. */
export const LONGEST_POST_MS = 10_000;

export interface Destination {
  readonly subscriptionId: string;
  readonly service: string;
}

interface Pending extends Destination {
  readonly abort: AbortController;
}

/** The requests that are out. Nothing waits for them, and each device and service has only so many. */
@Injectable()
export class Posting implements OnModuleDestroy {
  private readonly pending = new Map<Pending, Promise<void>>();
  private readonly lookups = new Lookups();
  private isStopped = false;

  constructor(private readonly clock: Clock) {}

  hasRoomFor({ subscriptionId, service }: Destination): boolean {
    const atService = [...this.pending.keys()].filter((other) => other.service === service);
    const atDevice = atService.filter((other) => other.subscriptionId === subscriptionId);
    return atService.length < CAPACITY.pushesToService && atDevice.length < CAPACITY.pushesToDevice;
  }

  /** Runs `work` in the background, with the means to post once. It takes its room at once. */
  start(
    destination: Destination,
    work: (send: (request: RequestDetails) => Promise<Answer>) => Promise<void>,
  ): void {
    if (this.isStopped) return;
    const entry = { ...destination, abort: new AbortController() };
    const send = (request: RequestDetails): Promise<Answer> => {
      const cancel = this.clock.at(this.clock.now() + LONGEST_POST_MS, () => entry.abort.abort());
      const { signal } = entry.abort;
      const lookup = this.lookups.for(destination.service, signal);
      return post(request, { signal, lookup }).finally(cancel);
    };
    const done = work(send)
      .catch((error: unknown) => logFault('a push', error))
      .finally(() => this.pending.delete(entry));
    this.pending.set(entry, done);
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopped = true;
    for (const { abort } of this.pending.keys()) abort.abort();
    await Promise.all(this.pending.values());
  }
}
