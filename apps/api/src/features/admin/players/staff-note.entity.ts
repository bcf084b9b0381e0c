import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { TIME } from '../../../ground/storage/columns';

/** What staff tell each other about a player. It is kept out of the audit trail, so that it can be erased. */
@Entity('staff_notes')
export class StaffNoteRow {
  @PrimaryGeneratedColumn() id!: number;
  @Column('text', { name: 'player_id' }) playerId!: string;
  @Column('text', { name: 'staff_id' }) staffId!: string;
  @Column('text') text!: string;
  @Column(TIME) at!: number;
}
