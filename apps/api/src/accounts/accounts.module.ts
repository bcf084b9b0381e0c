import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module';
import { AccountsController } from './accounts.controller';
import { AccountsService } from './accounts.service';
import { Departures } from './departures';
import { Guesses } from './guesses';
import { OwnAccountController } from './own-account.controller';
import { OwnAccountService } from './own-account.service';
import { OwnData } from './own-data';
import { SessionsService } from './sessions.service';

@Module({
  imports: [MatchesModule],
  controllers: [AccountsController, OwnAccountController],
  providers: [AccountsService, OwnAccountService, OwnData, SessionsService, Guesses, Departures],
  exports: [SessionsService, Departures],
})
export class AccountsModule {}
