import type { PushStatus } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { languageAmong, localesOf } from '../../ground/languages';
import { throwIf } from '../../ground/refusals';
import { Settings } from '../../ground/settings';
import { Database } from '../../ground/storage/database';
import { Route, type Call } from '../../identity/access/route';
import { hashRandomSecret } from '../../identity/sessions/secrets';
import { isContact } from './contact';
import { SubscriptionRow } from './push.entity';
import { cancelPush } from './pushes';
import { serviceAt } from './services';
import { checkSubscription, subscribe, unsubscribe } from './subscriptions';
import { Vapid } from './vapid';

@Controller()
export class PushController {
  constructor(
    private readonly database: Database,
    private readonly vapid: Vapid,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  @Route('GET me/push')
  async status({ caller }: Call<'GET me/push'>): Promise<PushStatus> {
    const tokenHash = hashRandomSecret(caller.token);
    const row = await this.database.read.findOneBy(SubscriptionRow, { tokenHash });
    const isPostedTo = row && serviceAt(row.endpoint, this.settings.pushHosts) !== null;
    return {
      publicKey: await this.vapid.publicKey(),
      endpoint: isPostedTo ? row.endpoint : null,
      ...(isPostedTo && { language: row.language }),
    };
  }

  @Route('PUT me/push')
  async subscribe({ body, caller, request }: Call<'PUT me/push'>): Promise<void> {
    throwIf(checkSubscription(body, this.settings.pushHosts));
    const { origin = '' } = request.headers;
    const wanted = {
      tokenHash: hashRandomSecret(caller.token),
      playerId: caller.player.id,
      endpoint: body.endpoint,
      ...body.keys,
      origin: isContact(origin) ? origin : null,
      language: languageAmong(...localesOf(request)).code,
      createdAt: this.clock.now(),
    };
    throwIf(await this.database.write((manager) => subscribe(manager, wanted)));
  }

  @Route('DELETE me/push')
  async unsubscribe({ caller }: Call<'DELETE me/push'>): Promise<void> {
    const tokenHash = hashRandomSecret(caller.token);
    await this.database.write((manager) => unsubscribe(manager, tokenHash));
  }

  @Route('POST me/push/shown')
  noteShown({ body: { itemId }, caller }: Call<'POST me/push/shown'>): Promise<void> {
    const tokenHash = hashRandomSecret(caller.token);
    return this.database.write((manager) => cancelPush(manager, tokenHash, itemId));
  }
}
