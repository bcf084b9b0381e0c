import { Module } from '@nestjs/common';
import { AccountsController } from './accounts.controller';
import { AccountsService } from './accounts.service';
import { SessionsService } from './sessions.service';

@Module({
  controllers: [AccountsController],
  providers: [AccountsService, SessionsService],
  exports: [SessionsService],
})
export class AccountsModule {}
