import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../../ground/storage/columns';

/** An account's second step. It is only being set up until the player's row has `twoStepSince`. */
@Entity('two_steps')
export class TwoStepRow {
  @PrimaryColumn('text', { name: 'player_id' }) playerId!: string;
  /** In Base32. Codes are worked out from it, so it cannot be hashed. */
  @Column('text') secret!: string;
  /** The id of the sign-in that was shown the secret. */
  @Column('text', { name: 'begun_by' }) begunBy!: string;
  /** The half minute of the latest code that was taken. No code up to it is taken again. */
  @Column('integer', { name: 'last_step' }) lastStep!: number;
  /** With the token of the sign-in that asked for them, it gives the spare codes. */
  @Column('text', { name: 'spare_seed' }) spareSeed!: string;
  /** Of those that have not been used. */
  @Column('simple-json', { name: 'spare_hashes' }) spareHashes!: string[];
  /** Of the `Allowance` of wrong codes. */
  @Column({ ...TIME, name: 'guesses_full_at' }) guessesFullAt!: number;
  /** By which the request that spent the latest code is known, should it be sent again. */
  @Column('text', { nullable: true }) receipt!: string | null;
  @Column({ ...TIME, name: 'receipt_until', nullable: true }) receiptUntil!: number | null;
}
