import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module';
import { ReplaysController } from './replays.controller';
import { Reviews } from './reviews';

@Module({ imports: [MatchesModule], controllers: [ReplaysController], providers: [Reviews] })
export class ReplaysModule {}
