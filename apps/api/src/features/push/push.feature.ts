import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { CreatePush1798900200000 } from './migrations/1798900200000-create-push';
import { AddPushLanguage1799400100000 } from './migrations/1799400100000-add-push-language';
import { Posting } from './posting';
import { PushController } from './push.controller';
import { PushKeysRow, SubscriptionRow } from './push.entity';
import { Sender } from './sender';
import { SUBSCRIPTIONS } from './subscriptions';
import { Vapid } from './vapid';

@Module({ controllers: [PushController], providers: [Posting, Sender, Vapid] })
class PushModule {}

export const PUSH: Feature = {
  module: PushModule,
  entities: [PushKeysRow, SubscriptionRow],
  migrations: [CreatePush1798900200000, AddPushLanguage1799400100000],
  playerData: SUBSCRIPTIONS,
};
