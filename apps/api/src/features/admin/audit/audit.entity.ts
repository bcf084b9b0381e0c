import type { AuditAction } from '@battleship/contracts';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { TIME } from '../../../ground/storage/columns';

/** One thing that staff did. The database refuses to change or remove it. */
@Entity('audit_entries')
export class AuditRow {
  @PrimaryGeneratedColumn() id!: number;
  @Column(TIME) at!: number;
  /** `null` for the command line. */
  @Column('text', { name: 'staff_id', nullable: true }) staffId!: string | null;
  @Column('text') action!: AuditAction;
  @Column('text', { name: 'player_id', nullable: true }) playerId!: string | null;
  @Column('text', { name: 'match_id', nullable: true }) matchId!: string | null;
  @Column('text', { name: 'report_id', nullable: true }) reportId!: string | null;
  @Column('text') reason!: string;
  /** What it changed, as JSON. */
  @Column('text') before!: string;
  @Column('text') after!: string;
  @Column('text', { name: 'search_key' }) searchKey!: string;
}
