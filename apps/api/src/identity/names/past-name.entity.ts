import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

/** A name that a player has given up, kept so that staff can still find them by it. */
@Entity('past_names')
export class PastNameRow {
  @PrimaryGeneratedColumn() id!: number;
  @Column('text', { name: 'player_id' }) playerId!: string;
  @Column('text') name!: string;
  @Column('text', { name: 'search_key' }) searchKey!: string;
  @Column(TIME) until!: number;
  /** What staff changed it to, until the player has been told. */
  @Column('text', { name: 'forced_name', nullable: true }) forcedName!: string | null;
  /** A name that staff took from an account still signs in for a while, and nobody else may have it. */
  @Column({ ...TIME, name: 'held_until', nullable: true }) heldUntil!: number | null;
  @Column('text', { name: 'look_key', nullable: true }) lookKey!: string | null;
  @Column('text', { name: 'lower_look_key', nullable: true }) lowerLookKey!: string | null;
}
