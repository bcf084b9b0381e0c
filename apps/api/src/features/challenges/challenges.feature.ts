import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { Blocking } from '../people/blocking';
import { PeopleModule } from '../people/people.feature';
import { Answering } from './answering';
import { applyBlocks } from './blocking';
import { ChallengeRow } from './challenge.entity';
import { ChallengesController } from './challenges.controller';
import { withdrawLiveChallengesOfDuels } from './endings';
import { Lapses } from './lapses';
import { CreateChallenges1798800300000 } from './migrations/1798800300000-create-challenges';
import { CHALLENGE_DATA } from './player-data';
import { Sending } from './sending';

@Module({
  imports: [PeopleModule, PlayModule],
  controllers: [ChallengesController],
  providers: [Answering, Lapses, Sending],
})
class ChallengesModule {
  constructor(blocking: Blocking) {
    blocking.onBlock(applyBlocks);
  }
}

export const CHALLENGES: Feature = {
  module: ChallengesModule,
  entities: [ChallengeRow],
  migrations: [CreateChallenges1798800300000],
  jointProjections: [withdrawLiveChallengesOfDuels],
  playerData: CHALLENGE_DATA,
};
