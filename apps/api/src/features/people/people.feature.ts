import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { Blocking } from './blocking';
import { FollowedPlayers } from './followed-players';
import { LooseTies } from './loose-ties';
import { CreatePeople1798800100000 } from './migrations/1798800100000-create-people';
import { PEOPLE_DATA } from './people-data';
import { PeopleController } from './people.controller';
import { BlockRow, FollowRow, PrivacyRow } from './people.entity';

@Module({
  imports: [PlayModule],
  controllers: [PeopleController],
  providers: [Blocking, FollowedPlayers, LooseTies],
  exports: [Blocking],
})
export class PeopleModule {}

export const PEOPLE: Feature = {
  module: PeopleModule,
  entities: [FollowRow, BlockRow, PrivacyRow],
  migrations: [CreatePeople1798800100000],
  playerData: PEOPLE_DATA,
};
