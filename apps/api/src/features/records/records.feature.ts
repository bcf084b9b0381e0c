import { Module } from '@nestjs/common';
import { PlayerRow } from '../../identity/players/player.entity';
import type { Feature } from '../../play/feature';
import { MatchesModule } from '../matches/matches.feature';
import { profileOf } from './profile';
import { RecordsController } from './records.controller';

@Module({ imports: [MatchesModule], controllers: [RecordsController] })
class RecordsModule {}

export const RECORDS: Feature = {
  module: RecordsModule,
  playerData: {
    export: async (manager, id) =>
      profileOf(manager, await manager.findOneByOrFail(PlayerRow, { id })),
  },
};
