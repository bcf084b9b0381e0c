import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module';
import { Recorder } from '../matches/recorder';
import { AccountsController } from './accounts.controller';
import { AccountsService } from './accounts.service';
import { ApiTokens } from './api-tokens';
import { Departures } from './departures';
import { Guesses } from './guesses';
import { LeavingGuests } from './leaving-guests';
import { Merges } from './merges';
import { OwnAccountController } from './own-account.controller';
import { OwnAccountService } from './own-account.service';
import { OwnData } from './own-data';
import { Passwords } from './passwords';
import { withPresentPlayers } from './present-players';
import { Recoveries } from './recoveries';
import { Resends } from './resends';
import { Resignations } from './resignations';
import { SessionsService } from './sessions.service';

@Module({
  imports: [MatchesModule],
  controllers: [AccountsController, OwnAccountController],
  providers: [
    AccountsService,
    OwnAccountService,
    OwnData,
    SessionsService,
    Guesses,
    Departures,
    ApiTokens,
    LeavingGuests,
    Passwords,
    Recoveries,
    Resends,
    Merges,
    Resignations,
  ],
  exports: [SessionsService, Departures, Resignations],
})
export class AccountsModule {
  constructor(recorder: Recorder) {
    recorder.addAmendment(withPresentPlayers);
  }
}
