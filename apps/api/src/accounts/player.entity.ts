import type { Player } from '@battleship/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../storage/columns';

/** An identity. A guest has no name key, password or recovery code. */
@Entity('players')
export class PlayerRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('text', { name: 'name_key', nullable: true }) nameKey!: string | null;
  @Column('text', { name: 'password_hash', nullable: true }) passwordHash!: string | null;
  @Column('text', { name: 'recovery_hash', nullable: true }) recoveryHash!: string | null;
  @Column({ ...TIME, name: 'created_at' }) createdAt!: number;
  /** The account that took over this guest's matches. Logs keep the old id, so the row stays. */
  @Column('text', { name: 'merged_into', nullable: true }) mergedInto!: string | null;
  @Column({ ...TIME, name: 'erased_at', nullable: true }) erasedAt!: number | null;
}

export const FORMER_CAPTAIN = 'Former captain';

export function toPlayer({ id, name, nameKey, erasedAt }: PlayerRow): Player {
  return { id, name, guest: nameKey === null && erasedAt === null };
}
