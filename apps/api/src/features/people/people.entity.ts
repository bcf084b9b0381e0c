import type { Challengers } from '@battleship/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

/** What one player has chosen to do about another. */
abstract class TieRow {
  @PrimaryColumn('text', { name: 'player_id' }) playerId!: string;
  @PrimaryColumn('text', { name: 'other_id' }) otherId!: string;
  @Column({ ...TIME }) since!: number;
}

@Entity('follows')
export class FollowRow extends TieRow {}

@Entity('blocks')
export class BlockRow extends TieRow {}

/** An account without a row may be challenged by anyone. */
@Entity('privacy')
export class PrivacyRow {
  @PrimaryColumn('text', { name: 'player_id' }) playerId!: string;
  @Column('text') challengers!: Challengers;
}
