import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A link that makes the first admin. It is of no use once there is one, as the last admin cannot leave. */
@Entity('setup_links')
export class SetupLinkRow {
  @PrimaryColumn('text', { name: 'token_hash' }) tokenHash!: string;
  /** The server that printed it. It works only while that one runs, so an old log holds no way in. */
  @Column('text', { name: 'server_id' }) serverId!: string;
}
