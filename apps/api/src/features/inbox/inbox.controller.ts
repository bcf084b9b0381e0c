import type { Inbox } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { Clock } from '../../ground/clock';
import { Database } from '../../ground/storage/database';
import { Route, type Call } from '../../identity/access/route';
import { inboxOf } from './items';
import { clear, markSeen } from './seen';

@Controller()
export class InboxController {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Route('GET me/inbox')
  inbox({ caller: { player } }: Call<'GET me/inbox'>): Promise<Inbox> {
    return inboxOf(this.database.read, player.id);
  }

  @Route('POST me/inbox/seen')
  markSeen({ body: { ids }, caller: { player } }: Call<'POST me/inbox/seen'>): Promise<void> {
    return this.database.write((manager) =>
      markSeen(manager, player.id, { id: In(ids) }, this.clock.now()),
    );
  }

  @Route('POST me/inbox/clear')
  clear({ body: { ids }, caller: { player } }: Call<'POST me/inbox/clear'>): Promise<void> {
    return this.database.write((manager) => clear(manager, player.id, ids, this.clock.now()));
  }
}
