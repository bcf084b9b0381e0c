import { Module, type DynamicModule } from '@nestjs/common';
import { ThrottlerModule } from '@nestjs/throttler';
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
import { guardsFor } from './rate-limits';
import { Settings } from './settings';
import { WrongGuesses } from './wrong-guesses';

@Module({})
export class ServerModule {
  static with(settings: Settings, database: Database, peers: Peers, clock: Clock): DynamicModule {
    const guards = guardsFor(settings, database, clock);
    return {
      module: ServerModule,
      global: true,
      imports: [
        ThrottlerModule.forRoot(guards.throttling),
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
        ...guards.providers,
      ],
      exports: [Settings, Database, Peers, Clock, Availability, Tasks, WrongGuesses],
    };
  }
}
