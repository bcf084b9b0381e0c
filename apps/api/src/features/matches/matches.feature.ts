import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { ListedController } from './listed.controller';
import { ListedMatches } from './listed-matches';
import { MatchLists } from './match-lists';
import { MatchesController } from './matches.controller';
import { NamedMatches } from './named-matches';
import { PartiesController } from './parties.controller';
import { Positions } from './positions';
import { RoomsController } from './rooms.controller';
import { RoomsService } from './rooms.service';

@Module({
  imports: [PlayModule],
  controllers: [MatchesController, ListedController, RoomsController, PartiesController],
  providers: [RoomsService, MatchLists, ListedMatches, NamedMatches, Positions],
  exports: [Positions],
})
export class MatchesModule {}

export const MATCHES: Feature = { module: MatchesModule };
