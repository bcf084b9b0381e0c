import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

/** A sign-in or an API token. The token is never stored, so a copy of the database signs nobody in. */
@Entity('sessions')
export class SessionRow {
  @PrimaryColumn('text', { name: 'token_hash' }) tokenHash!: string;
  @Column('text') id!: string;
  @Column('text', { name: 'player_id' }) playerId!: string;
  /** Whether it is an API token. */
  @Column('boolean') bot!: boolean;
  /** The device that signed in, or what the token's maker called it. */
  @Column('text') name!: string;
  @Column({ ...TIME, name: 'created_at' }) createdAt!: number;
  @Column({ ...TIME, name: 'last_seen_at' }) lastSeenAt!: number;
  /** By which the request that made or last changed it is known, should it be sent again. */
  @Column('text', { nullable: true }) receipt!: string | null;
  @Column({ ...TIME, name: 'receipt_until', nullable: true }) receiptUntil!: number | null;
  /** It has a receipt and has never been used, so the reply that held it may have been lost. */
  @Column('boolean') unused!: boolean;
}
