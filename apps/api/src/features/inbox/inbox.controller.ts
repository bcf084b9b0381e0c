import type { Inbox } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Database } from '../../ground/storage/database';
import { Route, type Call } from '../../identity/access/route';
import { inboxOf } from './items';

@Controller()
export class InboxController {
  constructor(private readonly database: Database) {}

  @Route('GET me/inbox')
  inbox({ caller: { player } }: Call<'GET me/inbox'>): Promise<Inbox> {
    return inboxOf(this.database.read, player.id);
  }
}
