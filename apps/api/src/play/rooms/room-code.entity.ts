import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

/** The code that lets a player take a seat. It is kept out of the log, which anyone may read. */
@Entity('room_codes')
export class RoomCodeRow {
  @PrimaryColumn('text') code!: string;
  @Column('text', { name: 'match_id' }) matchId!: string;
  /** Its match's, so that the sweep finds old codes without reading those in use. */
  @Column({ ...TIME, name: 'finished_at', nullable: true }) finishedAt!: number | null;
}
