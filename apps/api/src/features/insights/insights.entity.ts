import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

/** Why a seat has no figures: its log cannot be read, or the work kept failing, which the next start tries again. */
export type Skip = 'damaged' | 'failed';

/** A cache of how one person shot in one duel that counts. */
@Entity('duel_figures')
export class FiguresRow {
  @PrimaryColumn('text', { name: 'match_id' }) matchId!: string;
  @PrimaryColumn('integer') seat!: number;
  @Column('text', { name: 'player_id' }) playerId!: string;
  @Column({ ...TIME, name: 'finished_at' }) finishedAt!: number;
  /** The `FIGURES_METHOD` that it was worked out by. */
  @Column('integer') method!: number;
  @Column('text', { nullable: true }) skipped!: Skip | null;
  /** `null` if it was skipped, or if the clock fired all their shots. */
  @Column('double precision', { nullable: true }) accuracy!: number | null;
  @Column('double precision') luck!: number;
  @Column('integer') hits!: number;
  /** JSON of a `Detail`. */
  @Column('text') detail!: string;
  /** Of the figures and of the seat's worst shots, so that `verify` need not work them out again. */
  @Column('text') checksum!: string;
}

/** One of the worst shots of a seat that has figures. It comes and goes with them. */
@Entity('worst_shots')
export class WorstShotRow {
  @PrimaryColumn('text', { name: 'match_id' }) matchId!: string;
  /** That of the shot. */
  @PrimaryColumn('integer') version!: number;
  @Column('integer') seat!: number;
  @Column('text', { name: 'player_id' }) playerId!: string;
  @Column({ ...TIME, name: 'finished_at' }) finishedAt!: number;
  /** Its place in the battle, from 1. */
  @Column('integer') move!: number;
  /** From 0 to 1: the part of the best chance that it gave up. */
  @Column('double precision') loss!: number;
  @Column('integer', { name: 'square_row' }) row!: number;
  @Column('integer', { name: 'square_col' }) col!: number;
  /** JSON of a `Drill`: the position as it was known, and the review's chances. */
  @Column('text') drill!: string;
}

/** A duel whose figures are to be worked out, by any server, from a time on. */
@Entity('figures_due')
export class FiguresDueRow {
  @PrimaryColumn('text', { name: 'match_id' }) matchId!: string;
  @Column({ ...TIME, name: 'due_at' }) dueAt!: number;
  @Column('integer') failures!: number;
}
