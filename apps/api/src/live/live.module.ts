import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { AiPool } from '../ai/ai-pool';
import { MatchesModule } from '../matches/matches.module';
import { Director } from './director';
import { Handshake } from './handshake';
import { PlayGateway } from './play.gateway';
import { Sweeper } from './sweeper';

@Module({
  imports: [AccountsModule, MatchesModule],
  providers: [PlayGateway, Handshake, Director, Sweeper, AiPool],
})
export class LiveModule {}
