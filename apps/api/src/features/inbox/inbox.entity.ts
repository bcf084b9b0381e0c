import type { InboxItem } from '@battleship/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

/** What an item says beyond whom and what it is about. It is sent as it is stored. */
export type Details = Omit<InboxItem, 'id' | 'type' | 'at' | 'seen' | 'player'>;

@Entity('inbox')
export class InboxRow {
  @PrimaryColumn('text') id!: string;
  @Column('text', { name: 'player_id' }) playerId!: string;
  @Column('text') type!: InboxItem['type'];
  /** The id of what it is about. A player has one item of a type about each subject. */
  @Column('text') subject!: string;
  @Column('text', { name: 'other_id', nullable: true }) otherId!: string | null;
  @Column('simple-json') details!: Details;
  @Column({ ...TIME }) at!: number;
  /** Its place among the player's items of the same millisecond. */
  @Column('integer') ordinal!: number;
  @Column('boolean') seen!: boolean;
}
