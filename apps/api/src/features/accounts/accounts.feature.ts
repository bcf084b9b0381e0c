import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { AccountsController } from './accounts.controller';
import { AccountsService } from './accounts.service';
import { ApiTokens } from './api-tokens';
import { Erasures } from './erasures';
import { LapsedData } from './lapsed-data';
import { LeavingGuests } from './leaving-guests';
import { Merges } from './merges';
import { OwnAccountController } from './own-account.controller';
import { OwnAccountService } from './own-account.service';
import { OwnData } from './own-data';
import { PasswordThrottle } from './password-throttle';
import { Passwords } from './passwords';
import { Recoveries } from './recoveries';
import { Resends } from './resends';

@Module({
  imports: [PlayModule],
  controllers: [AccountsController, OwnAccountController],
  providers: [
    AccountsService,
    OwnAccountService,
    OwnData,
    PasswordThrottle,
    Erasures,
    ApiTokens,
    LeavingGuests,
    Passwords,
    Recoveries,
    Resends,
    Merges,
    LapsedData,
  ],
  exports: [Erasures],
})
export class AccountsModule {}

export const ACCOUNTS: Feature = { module: AccountsModule };
