import { Module, type DynamicModule } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { minutes, ThrottlerGuard, ThrottlerModule } from '@nestjs/throttler';
import { AccessGuard } from '../accounts/access';
import { AccountsModule } from '../accounts/accounts.module';
import { AdminModule } from '../admin/admin.module';
import { LiveModule } from '../live/live.module';
import { MatchesModule } from '../matches/matches.module';
import { MetricsModule } from '../metrics/metrics.module';
import { Peers } from '../peers/peers';
import { RecordsModule } from '../records/records.module';
import { ReplaysModule } from '../replays/replays.module';
import { ReportsModule } from '../reports/reports.module';
import { Database } from '../storage/database';
import { Tasks } from '../tasks/tasks';
import { Availability } from '../uptime/availability';
import { Clock } from './clock';
import { Drain } from './drain';
import { HealthController } from './health.controller';
import { Settings } from './settings';
import { talliesFor } from './tallies';

@Module({})
export class ServerModule {
  static with(settings: Settings, database: Database, peers: Peers, clock: Clock): DynamicModule {
    return {
      module: ServerModule,
      global: true,
      imports: [
        ThrottlerModule.forRoot({
          throttlers: [{ ttl: minutes(1), limit: 600 }],
          storage: talliesFor(peers),
          skipIf: () => !settings.rateLimits,
        }),
        AccountsModule,
        MatchesModule,
        LiveModule,
        RecordsModule,
        ReplaysModule,
        ReportsModule,
        AdminModule,
        MetricsModule,
      ],
      controllers: [HealthController],
      providers: [
        { provide: Settings, useValue: settings },
        { provide: Database, useValue: database },
        { provide: Peers, useValue: peers },
        { provide: Clock, useValue: clock },
        Drain,
        Availability,
        Tasks,
        { provide: APP_GUARD, useClass: ThrottlerGuard },
        { provide: APP_GUARD, useClass: AccessGuard },
      ],
      exports: [Settings, Database, Peers, Clock, Availability, Tasks],
    };
  }
}
