import type { Board } from '@battleship/contracts';
import type { AiLevel, Phase, PresetName } from '@battleship/engine';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

/**
 * Whom a match waits for: `people` can abandon it, one `person` against the AI cannot. A `slow` match
 * waits for people too. It has a word of its own so that nothing which goes through live ones reads it,
 * and so has a daily hunt, which waits for its `hunter` for ever.
 */
export type Awaits = 'people' | 'person' | 'ai' | 'slow' | 'hunter' | 'nobody';
export const LIVE: readonly Awaits[] = ['people', 'person', 'ai'];

/** A read model: everything in it follows from the match's log. */
@Entity('matches')
export class MatchRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') preset!: PresetName;
  @Column('boolean') custom!: boolean;
  @Column('integer') size!: number;
  @Column('integer', { name: 'days_per_turn', nullable: true }) daysPerTurn!: number | null;
  /** Only of a daily hunt. */
  @Column('text', { name: 'hunt_date', nullable: true }) huntDate!: string | null;
  @Column('boolean') rated!: boolean;
  @Column('boolean') listed!: boolean;
  @Column('text', { name: 'previous_id', nullable: true }) previousId!: string | null;
  @Column('boolean') branch!: boolean;
  /** The player whose shared screen hosts it, if it is a party whose room has not been closed. */
  @Column('text', { name: 'screen_id', nullable: true }) screenId!: string | null;
  @Column('text') phase!: Phase;
  @Column('text') awaits!: Awaits;
  @Column({ ...TIME, name: 'created_at' }) createdAt!: number;
  @Column({ ...TIME, name: 'finished_at', nullable: true }) finishedAt!: number | null;
  @Column('boolean') voided!: boolean;
  @Column('boolean') rewound!: boolean;
}

/** A read model of who sits where, and how it went for them. Players' ids are resolved. */
@Entity('seats')
export class SeatRow {
  @PrimaryColumn('text', { name: 'match_id' }) matchId!: string;
  @PrimaryColumn('integer') seat!: number;
  /** A seat's second row, for a person who was removed from a party and whose fleet an AI played on. */
  @PrimaryColumn('boolean') removed!: boolean;
  @Column('text', { name: 'player_id', nullable: true }) playerId!: string | null;
  @Column('text', { nullable: true }) ai!: AiLevel | null;
  @Column('boolean') bot!: boolean;
  /** Only in a party that is in sides. */
  @Column('integer', { nullable: true }) side!: number | null;
  @Column('boolean') ready!: boolean;
  /** The rest is filled in at the finish. */
  @Column({ ...TIME, name: 'finished_at', nullable: true }) finishedAt!: number | null;
  /** Set only while the match counts. */
  @Column('text', { nullable: true }) result!: 'won' | 'lost' | null;
  @Column('integer') shots!: number;
  @Column('integer') hits!: number;
  /** They won a duel by sinking the whole fleet. */
  @Column('boolean', { name: 'sank_all' }) sankAll!: boolean;
  /** The level of the AI that was their only rival. */
  @Column('text', { nullable: true }) against!: AiLevel | null;
  /** The leaderboard that the result goes to. */
  @Column('text', { nullable: true }) board!: Board | null;
  @Column('double precision', { name: 'rating_change', nullable: true }) ratingChange!:
    number | null;
  @Column('double precision', { name: 'rating_before', nullable: true }) ratingBefore!:
    number | null;
  /** They aborted it, by leaving or by never coming. */
  @Column('boolean', { name: 'left_early' }) leftEarly!: boolean;
  /** The squares of their fleet, as places in reading order with commas between, if there was a battle. */
  @Column('text', { nullable: true }) cells!: string | null;
}
