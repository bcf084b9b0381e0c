import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../storage/columns';

/** One sign-in. Its token is never stored, so a copy of the database signs nobody in. */
@Entity('sessions')
export class SessionRow {
  @PrimaryColumn('text', { name: 'token_hash' }) tokenHash!: string;
  @Column('text', { name: 'player_id' }) playerId!: string;
  @Column({ ...TIME, name: 'created_at' }) createdAt!: number;
}
