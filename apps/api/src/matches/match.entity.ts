import type { AiLevel, Phase, PresetName } from '@battleship/engine';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../storage/columns';

/** Whom a match waits for: `people` can abandon it, one `person` against the AI cannot. */
export type Awaits = 'people' | 'person' | 'ai' | 'nobody';

/** A read model: everything in it follows from the match's log. */
@Entity('matches')
export class MatchRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') preset!: PresetName;
  @Column('boolean') custom!: boolean;
  @Column('integer') size!: number;
  @Column('text', { name: 'previous_id', nullable: true }) previousId!: string | null;
  @Column('text') phase!: Phase;
  @Column('text') awaits!: Awaits;
  @Column({ ...TIME, name: 'created_at' }) createdAt!: number;
  @Column({ ...TIME, name: 'finished_at', nullable: true }) finishedAt!: number | null;
}

/** A read model of who sits where. `result` is set only while the match counts. */
@Entity('seats')
export class SeatRow {
  @PrimaryColumn('text', { name: 'match_id' }) matchId!: string;
  @PrimaryColumn('integer') seat!: number;
  @Column('text', { name: 'player_id', nullable: true }) playerId!: string | null;
  @Column('text', { nullable: true }) ai!: AiLevel | null;
  @Column('text', { nullable: true }) result!: 'won' | 'lost' | null;
}
