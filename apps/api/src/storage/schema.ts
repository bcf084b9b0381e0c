import { MigrationExecutor, type QueryRunner } from 'typeorm';
import { PastNameRow } from '../accounts/past-name.entity';
import { PlayerRow } from '../accounts/player.entity';
import { SessionRow } from '../accounts/session.entity';
import { AuditRow } from '../admin/audit/audit.entity';
import { StaffNoteRow } from '../admin/players/staff-note.entity';
import { CaptainNameRow } from '../matches/captain-name.entity';
import { EventRow } from '../matches/event.entity';
import { MatchRow, SeatRow } from '../matches/match.entity';
import { RoomCodeRow } from '../matches/room-code.entity';
import { SeekRow } from '../quick-match/seek.entity';
import { StandingRow } from '../records/standing.entity';
import { ReportRow } from '../reports/report.entity';
import { TaskRow } from '../tasks/task.entity';
import { OutageRow, PulseRow } from '../uptime/outage.entity';
import { CreateTables1798192800000 } from './migrations/1798192800000-create-tables';
import { CreateClusterTables1798200000000 } from './migrations/1798200000000-create-cluster-tables';
import { CreateFollowUps1798600000000 } from './migrations/1798600000000-create-follow-ups';
import { MendAccounts1798600100000 } from './migrations/1798600100000-mend-accounts';
import { MendParties1798600200000 } from './migrations/1798600200000-mend-parties';
import { MendRatings1798600300000 } from './migrations/1798600300000-mend-ratings';

const MIGRATIONS = [
  CreateTables1798192800000,
  CreateClusterTables1798200000000,
  CreateFollowUps1798600000000,
  MendAccounts1798600100000,
  MendParties1798600200000,
  MendRatings1798600300000,
];

const ENTITIES = [
  PlayerRow,
  SessionRow,
  PastNameRow,
  StaffNoteRow,
  AuditRow,
  ReportRow,
  TaskRow,
  OutageRow,
  PulseRow,
  EventRow,
  MatchRow,
  SeatRow,
  StandingRow,
  RoomCodeRow,
  CaptainNameRow,
  SeekRow,
];

/** What every connection is opened with. */
export const SCHEMA = {
  entities: ENTITIES,
  migrations: MIGRATIONS,
  synchronize: false,
};

/** It writes nothing, so that a database which is refused stays as it was. */
export async function refuseIfNewer(runner: QueryRunner): Promise<void> {
  const applied = (await runner.hasTable('migrations'))
    ? await new MigrationExecutor(runner.connection, runner).getExecutedMigrations()
    : [];
  if (applied.some(({ name }) => !MIGRATIONS.some((Known) => new Known().name === name))) {
    throw new Error('it was written by a newer release of Battleship. Upgrade to use it');
  }
}

export async function migrate(runner: QueryRunner): Promise<void> {
  await new MigrationExecutor(runner.connection, runner).executePendingMigrations();
}
