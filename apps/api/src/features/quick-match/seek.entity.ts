import type { Queue } from '@battleship/engine';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

/** A socket's place in a queue for a quick match. It means nothing once its server has gone. */
@Entity('seeks')
export class SeekRow {
  @PrimaryColumn('text', { name: 'socket_id' }) socketId!: string;
  @Column('text', { name: 'server_id' }) serverId!: string;
  @Column('text', { name: 'player_id' }) playerId!: string;
  @Column('text') queue!: Queue;
  /** Their rating for that queue. */
  @Column('double precision') rating!: number;
  @Column(TIME) since!: number;
  /** The match that has been opened for it, of which its own server has yet to tell it. */
  @Column('text', { name: 'match_id', nullable: true }) matchId!: string | null;
}
