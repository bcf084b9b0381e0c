import { Module } from '@nestjs/common';
import { MatchLists } from './match-lists';
import { MatchesController } from './matches.controller';
import { MatchesService } from './matches.service';
import { Presence } from './presence';

@Module({
  controllers: [MatchesController],
  providers: [MatchesService, MatchLists, Presence],
  exports: [MatchesService, MatchLists, Presence],
})
export class MatchesModule {}
