import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { Clock } from '../../ground/clock';
import { throwIf } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { TaskKind } from '../../ground/tasks/task-kind';
import { Tasks } from '../../ground/tasks/tasks';
import { SignalsGateway } from '../../play/gateways/signals.gateway';
import { blockersOf, hasBlocked } from './blocks';
import { block, existingPlayer, presentCaller } from './ties';

/** Part of the write in which `playerId` blocks `blockedId`. It may be called again for the same two. */
export type BlockListener = (
  manager: EntityManager,
  playerId: string,
  blockedId: string,
) => Promise<unknown>;

/** Tells the listeners of the blocks that a guest's merge has put between other players than before. */
export const MERGED_BLOCKS = new TaskKind(
  'merged-blocks',
  z.array(z.object({ playerId: z.string(), otherId: z.string() })),
);

/** Blocks a player, and sets off what follows from that in other parts of the server. */
@Injectable()
export class Blocking implements OnModuleInit {
  private readonly listeners: BlockListener[] = [];

  constructor(
    private readonly database: Database,
    private readonly signals: SignalsGateway,
    private readonly tasks: Tasks,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.signals.withholdFrom((senderId) => blockersOf(this.database.read, senderId));
    this.tasks.register(MERGED_BLOCKS, async ({ data }) => {
      for (const { playerId, otherId } of data) {
        await this.database.write(async (manager) => {
          if (await hasBlocked(manager, playerId, otherId))
            await this.tellListeners(manager, playerId, otherId);
        });
      }
      return null;
    });
  }

  /** For a feature that has something to take back when one player blocks another. */
  onBlock(listener: BlockListener): void {
    this.listeners.push(listener);
  }

  block(callerId: string, blockedId: string): Promise<void> {
    return this.database.write(async (manager) => {
      const { id: playerId } = await presentCaller(manager, callerId);
      const { id: otherId } = await existingPlayer(manager, blockedId);
      throwIf(await block(manager, { playerId, otherId, since: this.clock.now() }));
      await this.tellListeners(manager, playerId, otherId);
    });
  }

  private async tellListeners(
    manager: EntityManager,
    playerId: string,
    blockedId: string,
  ): Promise<void> {
    for (const listener of this.listeners) await listener(manager, playerId, blockedId);
  }
}
