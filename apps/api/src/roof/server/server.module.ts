import { Module, type DynamicModule } from '@nestjs/common';
import { ThrottlerModule } from '@nestjs/throttler';
import { Clock } from '../../ground/clock';
import { Drain } from '../../ground/http/drain';
import { WrongGuesses } from '../../ground/limits/wrong-guesses';
import { Peers } from '../../ground/peers/peers';
import { Settings } from '../../ground/settings';
import { LiveSite } from '../../ground/site/live-site';
import { Database } from '../../ground/storage/database';
import { Tasks } from '../../ground/tasks/tasks';
import { Availability } from '../../ground/uptime/availability';
import { guardsFor } from '../../identity/access/rate-limits';
import { PlayerData } from '../../identity/players/player-data';
import { SessionsService } from '../../identity/sessions/sessions.service';
import { RECORDINGS } from '../../play/commands/recorder';
import { FEATURES } from '../features';

@Module({})
export class ServerModule {
  static with(settings: Settings, database: Database, peers: Peers, clock: Clock): DynamicModule {
    const guards = guardsFor(settings, database, clock);
    const keepers = FEATURES.flatMap(({ playerData }) => playerData ?? []);
    return {
      module: ServerModule,
      global: true,
      imports: [
        ThrottlerModule.forRoot(guards.throttling),
        ...FEATURES.flatMap(({ module }) => module ?? []),
      ],
      providers: [
        { provide: Settings, useValue: settings },
        { provide: Database, useValue: database },
        { provide: Peers, useValue: peers },
        { provide: Clock, useValue: clock },
        { provide: RECORDINGS, useValue: FEATURES },
        { provide: PlayerData, useValue: new PlayerData(keepers) },
        { provide: LiveSite, useFactory: () => LiveSite.load(database, peers, settings.fixed) },
        SessionsService,
        Drain,
        Availability,
        Tasks,
        ...guards.providers,
      ],
      exports: [
        Settings,
        LiveSite,
        Database,
        Peers,
        Clock,
        Availability,
        Tasks,
        WrongGuesses,
        SessionsService,
        PlayerData,
        RECORDINGS,
      ],
    };
  }
}
