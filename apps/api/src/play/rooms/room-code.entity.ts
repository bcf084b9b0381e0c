import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The code that lets a player take a seat. It is kept out of the log, which anyone may read. */
@Entity('room_codes')
export class RoomCodeRow {
  @PrimaryColumn('text') code!: string;
  @Column('text', { name: 'match_id' }) matchId!: string;
}
