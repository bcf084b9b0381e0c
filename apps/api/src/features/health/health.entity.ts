import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

/** What one run of one server last said of itself, for its peers and for whoever starts after it. */
@Entity('server_reports')
export class ServerReportRow {
  @PrimaryColumn('text', { name: 'server_id' }) serverId!: string;
  @Column({ ...TIME, name: 'saved_at' }) savedAt!: number;
  /** JSON. */
  @Column('text') report!: string;
}

/** The one row that says how `battleship verify` last ended. */
@Entity('last_verify')
export class LastVerifyRow {
  @PrimaryColumn('integer') id!: number;
  @Column(TIME) at!: number;
  @Column('boolean') repair!: boolean;
  @Column('integer', { nullable: true }) faults!: number | null;
}
