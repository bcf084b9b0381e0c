import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What a player is called in one party. It is kept out of the log, so that it can be erased. */
@Entity('captain_names')
export class CaptainNameRow {
  @PrimaryColumn('text', { name: 'match_id' }) matchId!: string;
  /** Later names have higher numbers. */
  @PrimaryColumn('integer') entry!: number;
  /** The seat that they had then, if any. It tells two names of one player apart. */
  @Column('integer', { nullable: true }) seat!: number | null;
  @Column('text', { name: 'player_id' }) playerId!: string;
  @Column('text') name!: string;
}
