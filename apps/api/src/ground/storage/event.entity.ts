import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from './columns';

/** One event, whole and secret. The key is the check on concurrent appends. */
@Entity('events')
export class EventRow {
  @PrimaryColumn('text', { name: 'match_id' }) matchId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('text') type!: string;
  /** The edition of the shape of `data`. */
  @Column('integer') schema!: number;
  /** The event's other fields, as JSON. */
  @Column('text') data!: string;
  @Column('text') actor!: string;
  @Column('text', { name: 'command_id', nullable: true }) commandId!: string | null;
  @Column(TIME) at!: number;
}
