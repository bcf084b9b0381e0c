import type { HuntEnding } from '@battleship/engine';
import { Column, Entity, In, PrimaryColumn, type EntityManager } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

/** A read model with a row for each daily hunt. `features/daily` writes it. */
@Entity('hunts')
export class HuntRow {
  @PrimaryColumn('text', { name: 'match_id' }) matchId!: string;
  /** As it is today, so a merge can leave a player with several hunts of one date. */
  @Column('text', { name: 'player_id' }) playerId!: string;
  @Column('text') date!: string;
  /** It was opened by a bot's account, or with an API token. */
  @Column('boolean') bot!: boolean;
  /** This and the next three are filled in at the finish. */
  @Column('text', { nullable: true }) ending!: HuntEnding | null;
  @Column({ ...TIME, name: 'finished_at', nullable: true }) finishedAt!: number | null;
  @Column('integer') shots!: number;
  /** The fleet was sunk before the date was over everywhere. */
  @Column('boolean', { name: 'on_time' }) onTime!: boolean;
  /** Staff have voided it, or ended it. */
  @Column('boolean') voided!: boolean;
  /** Of its player's hunts of that date, it is the first that was sunk, given up or ended by staff. */
  @Column('boolean') counts!: boolean;
}

/** Whether a player has been shown a date's fleet, by sinking it or giving up. A closed hunt shows nothing. */
export function hasEndedHunt(
  manager: EntityManager,
  playerId: string,
  date: string,
): Promise<boolean> {
  return manager.existsBy(HuntRow, { playerId, date, ending: In(['sunk', 'given-up']) });
}
