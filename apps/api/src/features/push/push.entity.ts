import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

/** The one key pair by which push services know this installation. Both are in base64url. */
@Entity('push_keys')
export class PushKeysRow {
  @PrimaryColumn('integer') id!: number;
  @Column('text', { name: 'public_key' }) publicKey!: string;
  @Column('text', { name: 'private_key' }) privateKey!: string;
}

/** Where one device is sent its messages. */
@Entity('push_subscriptions')
export class SubscriptionRow {
  @PrimaryColumn('text') id!: string;
  /** Its sign-in's. The database removes it with that, however that ends. */
  @Column('text', { name: 'token_hash' }) tokenHash!: string;
  @Column('text', { name: 'player_id' }) playerId!: string;
  @Column('text') endpoint!: string;
  @Column('text') p256dh!: string;
  @Column('text') auth!: string;
  /** That of the page that made it. */
  @Column('text', { nullable: true }) origin!: string | null;
  /** The code of the language that the device is shown in. */
  @Column('text') language!: string;
  @Column({ ...TIME, name: 'created_at' }) createdAt!: number;
}
