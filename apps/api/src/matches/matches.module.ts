import { Module } from '@nestjs/common';
import { Dealer } from '../ai/dealer';
import { Contexts } from './contexts';
import { DueTimes } from './due-times';
import { EmptyRooms } from './empty-rooms';
import { MatchCache } from './match-cache';
import { MatchLists } from './match-lists';
import { MatchesController } from './matches.controller';
import { MatchesService } from './matches.service';
import { Openings } from './openings';
import { PartiesController } from './parties.controller';
import { Presence } from './presence';
import { Recorder } from './recorder';
import { RoomsController } from './rooms.controller';
import { RoomsService } from './rooms.service';

@Module({
  controllers: [MatchesController, RoomsController, PartiesController],
  providers: [
    MatchesService,
    MatchCache,
    Contexts,
    Dealer,
    Openings,
    RoomsService,
    MatchLists,
    Presence,
    Recorder,
    DueTimes,
    EmptyRooms,
  ],
  exports: [MatchesService, MatchCache, Openings, MatchLists, Presence, Recorder],
})
export class MatchesModule {}
