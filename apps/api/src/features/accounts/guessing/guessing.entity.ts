import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../../ground/storage/columns';

/** A device on which an account has signed in. A shared one has a row for each account. */
@Entity('known_devices')
export class KnownDeviceRow {
  @PrimaryColumn('text', { name: 'player_id' }) playerId!: string;
  @PrimaryColumn('text', { name: 'token_hash' }) tokenHash!: string;
  /** Wrong passwords since it last signed in. */
  @Column('integer', { name: 'wrong_guesses' }) wrongGuesses!: number;
  @Column({ ...TIME, name: 'last_seen_at' }) lastSeenAt!: number;
}

/** A name, whether or not it is an account's, for which wrong passwords have been tried lately. */
@Entity('guessed_names')
export class GuessedNameRow {
  @PrimaryColumn('text', { name: 'name_hash' }) nameHash!: string;
  /** Of its `Allowance`. */
  @Column({ ...TIME, name: 'full_at' }) fullAt!: number;
}
