import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { MatchLists } from './match-lists';
import { MatchesController } from './matches.controller';
import { PartiesController } from './parties.controller';
import { RoomsController } from './rooms.controller';
import { RoomsService } from './rooms.service';

@Module({
  imports: [PlayModule],
  controllers: [MatchesController, RoomsController, PartiesController],
  providers: [RoomsService, MatchLists],
})
class MatchesModule {}

export const MATCHES: Feature = { module: MatchesModule };
