import { Module } from '@nestjs/common';
import { BranchesByAddress } from '../matches/branch-limit';
import { MatchesModule } from '../matches/matches.module';
import { ReplaysController } from './replays.controller';
import { Reviews } from './reviews';

@Module({
  imports: [MatchesModule],
  controllers: [ReplaysController],
  providers: [Reviews, BranchesByAddress],
})
export class ReplaysModule {}
