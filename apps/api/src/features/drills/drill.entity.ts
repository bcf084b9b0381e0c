import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

/**
 * How a player has done at one drill. It is their own data, and outlives the cached worst shot that it
 * names: it shows only beside that row, so it is hidden by a void and is back when the void is undone.
 */
@Entity('drill_progress')
export class DrillProgressRow {
  @PrimaryColumn('text', { name: 'player_id' }) playerId!: string;
  @PrimaryColumn('text', { name: 'match_id' }) matchId!: string;
  /** That of the shot. */
  @PrimaryColumn('integer') version!: number;
  /** How many answers have counted. */
  @Column('integer') answers!: number;
  /** How many of the latest were right, so 0 if the last was wrong. */
  @Column('integer') streak!: number;
  /** Of the last answer that counted. */
  @Column('text', { name: 'command_id' }) commandId!: string;
  @Column({ ...TIME, name: 'answered_at' }) answeredAt!: number;
  @Column({ ...TIME, name: 'due_at' }) dueAt!: number;
}

/** A player's best score in the timed run. */
@Entity('best_runs')
export class BestRunRow {
  @PrimaryColumn('text', { name: 'player_id' }) playerId!: string;
  @Column('integer') score!: number;
}

export const DRILL_TABLES = [DrillProgressRow, BestRunRow];
