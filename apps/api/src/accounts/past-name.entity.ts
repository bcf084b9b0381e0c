import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { TIME } from '../storage/columns';

/** A name that a player has given up, kept so that staff can still find them by it. */
@Entity('past_names')
export class PastNameRow {
  @PrimaryGeneratedColumn() id!: number;
  @Column('text', { name: 'player_id' }) playerId!: string;
  @Column('text') name!: string;
  @Column('text', { name: 'search_key' }) searchKey!: string;
  @Column(TIME) until!: number;
}
