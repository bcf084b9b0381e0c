import type { InboxItem } from '@battleship/contracts';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { logger } from '../../ground/log';
import { Settings } from '../../ground/settings';
import { LiveSite } from '../../ground/site/live-site';
import { Database } from '../../ground/storage/database';
import type { Appointment } from '../../ground/tasks/task-kind';
import { Tasks, type Task } from '../../ground/tasks/tasks';
import { onDelivery } from '../inbox/delivery';
import { InboxRow } from '../inbox/inbox.entity';
import { toItems } from '../inbox/items';
import { expiryOf, requestFor } from './message';
import { retryTime, type Answer } from './post';
import { LONGEST_POST_MS, Posting } from './posting';
import { SubscriptionRow } from './push.entity';
import { PUSH_TASK, schedulePushes, type Push } from './pushes';
import { serviceAt } from './services';
import { Vapid } from './vapid';

/** After each try but the last. The first outlasts a request, so no two tries overlap. */
const WAITS_MS = [30_000, 2 * 60_000, 10 * 60_000, 60 * 60_000];
const WARN_EVERY_MS = 60_000;

interface Try {
  readonly subject: string;
  readonly service: string;
  readonly subscription: SubscriptionRow;
  readonly item: InboxItem;
  /** The one after it, if there is to be one. */
  readonly next: Appointment<Push> | null;
}

/**
 * Sends each push when it is due. Only a few tasks run at once, so this one never waits for a push
 * service. It stores its next try, which keeps other servers off it and outlives a crash, and posts in
 * the background. A final answer then takes that try back.
 */
@Injectable()
export class Sender implements OnModuleInit {
  private readonly warnedAt = new Map<string, number>();

  constructor(
    private readonly database: Database,
    private readonly tasks: Tasks,
    private readonly posting: Posting,
    private readonly vapid: Vapid,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly site: LiveSite,
  ) {}

  onModuleInit(): void {
    onDelivery(schedulePushes);
    this.tasks.register(PUSH_TASK, (task) => this.begin(task));
  }

  private async begin({
    subject,
    data,
    isSuperseded,
  }: Task<Push>): Promise<Appointment<Push> | null> {
    const { subscriptionId, itemId, tries } = data;
    const { read } = this.database;
    const subscription = await read.findOneBy(SubscriptionRow, { id: subscriptionId });
    if (!subscription) return null;
    const unseen = { id: itemId, playerId: subscription.playerId, seen: false };
    const [item] = await toItems(read, await read.findBy(InboxRow, unseen));
    if (!item || expiryOf(item) <= this.clock.now()) return null;
    // The host may have taken its service off the list since.
    const service = serviceAt(subscription.endpoint, this.settings.pushHosts);
    if (service === null) return null;
    const authorization = await this.vapid.authorizationFor(subscription);

    const [now, wait] = [this.clock.now(), WAITS_MS[tries]];
    const destination = { subscriptionId, service };
    if (!this.posting.hasRoomFor(destination)) return { dueAt: now + LONGEST_POST_MS, data };
    const next = wait ? { dueAt: now + wait, data: { ...data, tries: tries + 1 } } : null;
    const request = requestFor(item, subscription, authorization, now, this.site.current.name);
    const claiming = this.database.write(async (manager) => {
      if (await isSuperseded(manager)) return false;
      await (next
        ? PUSH_TASK.schedule(manager, subject, next)
        : PUSH_TASK.cancel(manager, subject));
      return true;
    });
    this.posting.start(destination, async (send) => {
      if (await claiming)
        await this.settle({ subject, service, subscription, item, next }, await send(request));
    });
    await claiming;
    return null;
  }

  private async settle(attempt: Try, answer: Answer): Promise<void> {
    const { subject, service, subscription, item, next } = attempt;
    const { status, retryAfter = '' } = answer;
    const isGone = status === 404 || status === 410;
    const isPassing = status === undefined || status === 429 || status >= 500;
    if (!isGone && (isPassing || status >= 300)) this.warn(service, answer);
    if (!isPassing) {
      const { id, endpoint } = subscription;
      await this.database.write(async (manager) => {
        await PUSH_TASK.cancel(manager, subject);
        // Unless the device has been given another endpoint meanwhile.
        if (isGone) await manager.delete(SubscriptionRow, { id, endpoint });
      });
      return;
    }
    const asked = retryTime(retryAfter, this.clock.now());
    if (!next || asked === null || asked <= next.dueAt) return;
    await this.database.write(async (manager) => {
      if (asked >= expiryOf(item)) await PUSH_TASK.cancel(manager, subject);
      else if (await PUSH_TASK.isScheduled(manager, subject))
        await PUSH_TASK.schedule(manager, subject, { ...next, dueAt: asked });
    });
  }

  /** It names the service and never the endpoint, which is a secret of the player's. */
  private warn(service: string, { status, failure }: Answer): void {
    const now = this.clock.now();
    if (now < (this.warnedAt.get(service) ?? -Infinity) + WARN_EVERY_MS) return;
    this.warnedAt.set(service, now);
    logger.warn({ service, status, failure }, 'A push service did not take a message');
  }
}
