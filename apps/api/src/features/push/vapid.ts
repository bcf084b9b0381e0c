import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { generateVAPIDKeys, getVapidHeaders } from 'web-push';
import { Clock } from '../../ground/clock';
import { logFault } from '../../ground/log';
import { Settings } from '../../ground/settings';
import { Database } from '../../ground/storage/database';
import { contactFor } from './contact';
import { PushKeysRow, type SubscriptionRow } from './push.entity';

const THE_PAIR = { id: 1 };
/** A token is good for 12 hours. RFC 8292 encourages reuse, and Apple asks for an hour's at least. */
const REUSED_MS = 2 * 60 * 60 * 1000;

/** How this installation proves to push services that it is the one that a browser subscribed to (RFC 8292). */
@Injectable()
export class Vapid implements OnModuleInit {
  private readonly signed = new LRUCache<string, { header: string; at: number }>({ max: 200 });

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** A server starts on a full disk too. Its keys are then made when they are first needed. */
  async onModuleInit(): Promise<void> {
    await this.keys().catch((error: unknown) => logFault('making the keys for push', error));
  }

  async publicKey(): Promise<string> {
    return (await this.keys()).publicKey;
  }

  /** The `Authorization` header for a message to this subscription. */
  async authorizationFor({ endpoint, origin }: SubscriptionRow): Promise<string> {
    const { publicKey, privateKey } = await this.keys();
    const [audience, contact] = [new URL(endpoint).origin, contactFor(this.settings, origin)];
    const [key, now] = [`${audience} ${contact} ${publicKey}`, this.clock.now()];
    const last = this.signed.get(key);
    if (last && now - last.at < REUSED_MS) return last.header;
    const headers = getVapidHeaders(audience, contact, publicKey, privateKey, 'aes128gcm');
    this.signed.set(key, { header: headers.Authorization, at: now });
    return headers.Authorization;
  }

  /** Read each time, so that every server signs with what the database holds now. */
  private async keys(): Promise<PushKeysRow> {
    return (
      (await this.database.read.findOneBy(PushKeysRow, THE_PAIR)) ??
      this.database.write(async (manager) => {
        // Writes take turns, so of two servers that start together the second finds the first's.
        if (!(await manager.existsBy(PushKeysRow, THE_PAIR)))
          await manager.insert(PushKeysRow, { ...THE_PAIR, ...generateVAPIDKeys() });
        return manager.findOneByOrFail(PushKeysRow, THE_PAIR);
      })
    );
  }
}
