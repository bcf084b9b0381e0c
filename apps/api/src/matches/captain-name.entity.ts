import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What a player is called in one party. It is kept out of the log, so that it can be erased. */
@Entity('captain_names')
export class CaptainNameRow {
  @PrimaryColumn('text', { name: 'match_id' }) matchId!: string;
  @PrimaryColumn('integer') seat!: number;
  /** The name lapses when the seat changes hands. */
  @Column('text', { name: 'player_id' }) playerId!: string;
  @Column('text') name!: string;
}
