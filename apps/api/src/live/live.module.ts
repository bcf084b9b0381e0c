import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { AiPool } from '../ai/ai-pool';
import { MatchesModule } from '../matches/matches.module';
import { QuickMatchGateway } from '../quick-match/quick-match.gateway';
import { SeekGuards } from '../quick-match/seek-guards';
import { SeekQueue } from '../quick-match/seek-queue';
import { AimGateway } from './aim.gateway';
import { Broadcaster } from './broadcaster';
import { Director } from './director';
import { DoorGateway } from './door.gateway';
import { Lookout } from './lookout';
import { NewsGateway } from './news.gateway';
import { PlayGateway } from './play.gateway';
import { SignalsGateway } from './signals.gateway';
import { Stage } from './stage';
import { Sweeper } from './sweeper';

const GATEWAYS = [
  DoorGateway,
  PlayGateway,
  AimGateway,
  SignalsGateway,
  NewsGateway,
  QuickMatchGateway,
];

@Module({
  imports: [AccountsModule, MatchesModule],
  providers: [
    ...GATEWAYS,
    Broadcaster,
    Director,
    Stage,
    Sweeper,
    Lookout,
    SeekQueue,
    SeekGuards,
    AiPool,
  ],
  exports: [DoorGateway, PlayGateway],
})
export class LiveModule {}
