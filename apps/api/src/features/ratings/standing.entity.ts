import type { Board } from '@battleship/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A read model: one player's results on one leaderboard, summed from their seats. */
@Entity('standings')
export class StandingRow {
  @PrimaryColumn('text', { name: 'player_id' }) playerId!: string;
  @PrimaryColumn('text') board!: Board;
  @Column('integer') played!: number;
  @Column('integer') won!: number;
  /** What the board is ordered by: on a ladder, the rating. */
  @Column('double precision') score!: number;
  /** The uncertainty of a rating. */
  @Column('double precision') deviation!: number;
  /** Otherwise it is a provisional rating, and is listed after the rest. */
  @Column('boolean') settled!: boolean;
}
