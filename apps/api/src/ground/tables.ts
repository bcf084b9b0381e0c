import { SiteSettingRow } from './site/site-setting.entity';
import { EventRow } from './storage/event.entity';
import { CreateTables1798192800000 } from './storage/migrations/1798192800000-create-tables';
import { CreateClusterTables1798200000000 } from './storage/migrations/1798200000000-create-cluster-tables';
import { CreateFollowUps1798600000000 } from './storage/migrations/1798600000000-create-follow-ups';
import { CreateOnline1798800110000 } from './storage/migrations/1798800110000-create-online';
import { CreateSiteSettings1799500000000 } from './storage/migrations/1799500000000-create-site-settings';
import type { Tables } from './storage/schema';
import { TaskRow } from './tasks/task.entity';
import { OutageRow, PulseRow } from './uptime/outage.entity';

/** Its first migration makes every table of release 0.1.0, for all the floors. */
export const GROUND: Tables = {
  entities: [EventRow, TaskRow, OutageRow, PulseRow, SiteSettingRow],
  migrations: [
    CreateTables1798192800000,
    CreateClusterTables1798200000000,
    CreateFollowUps1798600000000,
    CreateOnline1798800110000,
    CreateSiteSettings1799500000000,
  ],
};
