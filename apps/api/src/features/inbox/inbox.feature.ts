import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { InboxController } from './inbox.controller';
import { InboxRow } from './inbox.entity';
import { CreateInbox1798800200000 } from './migrations/1798800200000-create-inbox';

@Module({ controllers: [InboxController] })
class InboxModule {}

export const INBOX: Feature = {
  module: InboxModule,
  entities: [InboxRow],
  migrations: [CreateInbox1798800200000],
};
