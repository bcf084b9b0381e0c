import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../storage/columns';

/** A stretch of minutes or more in which no server could store a move, or none for long. */
@Entity('outages')
export class OutageRow {
  @Column({ ...TIME, name: 'began_at', primary: true }) beganAt!: number;
  @Column({ ...TIME, name: 'ended_at' }) endedAt!: number;
}

/** The one row that says when a server last could, steadily, or when the last outage ended. */
@Entity('pulse')
export class PulseRow {
  @PrimaryColumn('integer') id!: number;
  @Column(TIME) at!: number;
  /** Filled only for a moment, to find out whether there is room to write. */
  @Column('text') padding!: string;
}
