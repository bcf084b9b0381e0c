import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { Clock } from '../../ground/clock';
import { TaskKind } from '../../ground/tasks/task-kind';
import { Tasks } from '../../ground/tasks/tasks';
import { MatchesService } from '../../play/commands/matches.service';
import { Blocking } from '../people/blocking';
import { InboxRow } from './inbox.entity';
import { removeOffersFrom } from './rematch-offers';

/** Its subject is the match. It is a task because a write must not wait for a match's queue. */
const WITHDRAW_OFFER = new TaskKind('withdraw-offer', z.object({ playerId: z.string() }));

/** What a block does to the offers of a rematch between two players. */
@Injectable()
export class BlockedOffers implements OnModuleInit {
  constructor(
    private readonly blocking: Blocking,
    private readonly matches: MatchesService,
    private readonly tasks: Tasks,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.blocking.onBlock((manager, playerId, blockedId) => this.end(manager, playerId, blockedId));
    this.tasks.register(WITHDRAW_OFFER, async ({ subject, data: { playerId } }) => {
      await this.matches.execute(
        subject,
        { kind: 'player', playerId },
        { type: 'withdrawRematch' },
      );
      return null;
    });
  }

  /** The blocked player's offers are only hidden, so that they cannot tell. The blocker's are withdrawn. */
  private async end(manager: EntityManager, playerId: string, blockedId: string): Promise<void> {
    await removeOffersFrom(manager, blockedId, playerId);
    const own = { type: 'rematch', playerId: blockedId, otherId: playerId } as const;
    const atOnce = { dueAt: this.clock.now(), data: { playerId } };
    for (const { subject } of await manager.findBy(InboxRow, own))
      await WITHDRAW_OFFER.schedule(manager, subject, atOnce);
  }
}
