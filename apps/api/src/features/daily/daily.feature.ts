import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { HuntRow } from '../../play/read-models/hunt.entity';
import { DailyController } from './daily.controller';
import { DailyFleets } from './days/daily-fleets';
import { HuntFleetRow, HuntSecretRow } from './days/day.entity';
import { HUNT_CHECKS } from './hunts/check-hunts';
import { HuntOpenings } from './hunts/hunt-openings';
import { projectHunt } from './hunts/hunt-rows';
import { HUNTS_OF_PLAYERS } from './hunts/player-data';
import { SpareHunts } from './hunts/spare-hunts';
import { CreateHunts1799100100000 } from './migrations/1799100100000-create-hunts';
import { HuntDays } from './results/hunt-days';

@Module({
  imports: [PlayModule],
  controllers: [DailyController],
  providers: [DailyFleets, HuntOpenings, HuntDays, SpareHunts],
})
class DailyModule {}

export const DAILY: Feature = {
  module: DailyModule,
  entities: [HuntSecretRow, HuntFleetRow, HuntRow],
  migrations: [CreateHunts1799100100000],
  projections: [projectHunt],
  checks: HUNT_CHECKS,
  playerData: HUNTS_OF_PLAYERS,
};
