import { Module } from '@nestjs/common';
import { MatchLists } from './match-lists';
import { MatchesController } from './matches.controller';
import { MatchesService } from './matches.service';
import { Presence } from './presence';
import { RoomsController } from './rooms.controller';
import { RoomsService } from './rooms.service';

@Module({
  controllers: [MatchesController, RoomsController],
  providers: [MatchesService, RoomsService, MatchLists, Presence],
  exports: [MatchesService, MatchLists, Presence],
})
export class MatchesModule {}
