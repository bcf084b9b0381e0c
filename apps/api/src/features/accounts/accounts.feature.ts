import { Module } from '@nestjs/common';
import { PlayerRow } from '../../identity/players/player.entity';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { AccountsController } from './accounts.controller';
import { AccountsService } from './accounts.service';
import { ApiTokens } from './api-tokens';
import { Erasures } from './erasures';
import { DeviceCookies } from './guessing/device-cookies';
import { GuessedNames } from './guessing/guessed-names';
import { GuessedNameRow, KnownDeviceRow } from './guessing/guessing.entity';
import { KnownDevices } from './guessing/known-devices';
import { LapsedData } from './lapsed-data';
import { LeavingGuests } from './leaving-guests';
import { Merges } from './merges';
import { AddTwoStep1799500100000 } from './migrations/1799500100000-add-two-step';
import { OwnAccountController } from './own-account.controller';
import { OwnAccountService } from './own-account.service';
import { OwnData } from './own-data';
import { PasswordThrottle } from './password-throttle';
import { Passwords } from './passwords';
import { Recoveries } from './recoveries';
import { Resends } from './resends';
import { removeSecondStep } from './two-step/second-step';
import { TwoStepController } from './two-step/two-step.controller';
import { TwoStepRow } from './two-step/two-step.entity';
import { TwoStepService } from './two-step/two-step.service';

@Module({
  imports: [PlayModule],
  controllers: [AccountsController, OwnAccountController, TwoStepController],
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
    TwoStepService,
    GuessedNames,
    KnownDevices,
    DeviceCookies,
  ],
  exports: [Erasures, Passwords],
})
export class AccountsModule {}

export const ACCOUNTS: Feature = {
  module: AccountsModule,
  entities: [TwoStepRow, KnownDeviceRow, GuessedNameRow],
  migrations: [AddTwoStep1799500100000],
  playerData: {
    async erase(manager, playerId) {
      await removeSecondStep(manager, playerId);
      await manager.delete(KnownDeviceRow, { playerId });
    },
    async export(manager, playerId) {
      const { twoStepSince } = await manager.findOneByOrFail(PlayerRow, { id: playerId });
      const devices = await manager.findBy(KnownDeviceRow, { playerId });
      return { twoStepSince, knownDevices: devices.map(({ lastSeenAt }) => ({ lastSeenAt })) };
    },
  },
};
