import { Module } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { pastNamesOf } from '../../identity/names/rename-player';
import { botsOf } from '../../identity/players/owners';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { AccountsModule } from '../accounts/accounts.feature';
import { BotSightings } from './bot-sightings';
import { BotsController } from './bots.controller';
import { BotsService } from './bots.service';

@Module({
  imports: [PlayModule, AccountsModule],
  controllers: [BotsController],
  providers: [BotsService, BotSightings],
})
class BotsModule {}

/** Not their matches: a bot's seat is closed to its owner's sign-in. */
async function exportBots(manager: EntityManager, ownerId: string): Promise<object> {
  const bots = [];
  for (const { id, name, createdAt, lastSeenAt } of await botsOf(manager, ownerId))
    bots.push({ id, name, createdAt, lastSeenAt, pastNames: await pastNamesOf(manager, id) });
  return { bots };
}

export const BOTS: Feature = { module: BotsModule, playerData: { export: exportBots } };
