import type { ReportReason, ReportStatus } from '@battleship/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

/** One player's complaint about another. */
@Entity('reports')
export class ReportRow {
  @PrimaryColumn('text') id!: string;
  @Column('text', { name: 'reporter_id' }) reporterId!: string;
  @Column('text', { name: 'player_id' }) playerId!: string;
  @Column('text', { name: 'match_id', nullable: true }) matchId!: string | null;
  @Column('text') reason!: ReportReason;
  @Column('text') note!: string;
  @Column({ ...TIME, name: 'created_at' }) createdAt!: number;
  @Column('text') status!: ReportStatus;
}

export const HANDLED: readonly ReportStatus[] = ['resolved', 'dismissed'];
export const WAITING: readonly ReportStatus[] = ['open', 'escalated'];
