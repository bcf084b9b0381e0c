import { keptLayoutSchema, type KeptLayout } from '@battleship/contracts';
import type { Layout, LayoutRules } from '@battleship/engine';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

/** A layout that a player has saved by name. */
@Entity('saved_layouts')
export class SavedLayoutRow {
  @PrimaryColumn('text', { name: 'player_id' }) playerId!: string;
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  /** As `writeFleet` gives it. */
  @Column('text') fleet!: string;
  @Column({ ...TIME, name: 'saved_at' }) savedAt!: number;
}

/** The fleet that a player last deployed under one set of rules. */
@Entity('last_layouts')
export class LastLayoutRow {
  @PrimaryColumn('text', { name: 'player_id' }) playerId!: string;
  @PrimaryColumn('text', { name: 'rules_key' }) rulesKey!: string;
  @Column('text') fleet!: string;
  @Column({ ...TIME, name: 'deployed_at' }) deployedAt!: number;
}

export const LAYOUT_TABLES = [SavedLayoutRow, LastLayoutRow];

/** Equal layouts give equal text. */
export function writeFleet({ size, fleet }: LayoutRules, layout: Layout): string {
  return JSON.stringify({
    size,
    lengths: fleet.map(({ length }) => length),
    layout: layout.map(({ row, col, direction }) => ({ row, col, direction })),
  } satisfies KeptLayout);
}

export function readFleet(fleet: string): KeptLayout {
  return keptLayoutSchema.parse(JSON.parse(fleet));
}
