import type { Flag, Player, Role, Self } from '@battleship/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

export interface StoredBan {
  readonly bannedUntil: number | null;
  readonly banReason: string | null;
}

/** An identity. A guest has no name key, password or recovery code, and a bot has only the first. */
@Entity('players')
export class PlayerRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('text', { name: 'name_key', nullable: true }) nameKey!: string | null;
  /** By which an account's name is found to look like another. */
  @Column('text', { name: 'look_key', nullable: true }) lookKey!: string | null;
  @Column('text', { name: 'lower_look_key', nullable: true }) lowerLookKey!: string | null;
  @Column('text', { name: 'password_hash', nullable: true }) passwordHash!: string | null;
  @Column('text', { name: 'recovery_hash', nullable: true }) recoveryHash!: string | null;
  @Column({ ...TIME, name: 'created_at' }) createdAt!: number;
  /** The account that took over this guest's matches. Logs keep the old id, so the row stays. */
  @Column('text', { name: 'merged_into', nullable: true }) mergedInto!: string | null;
  @Column({ ...TIME, name: 'erased_at', nullable: true }) erasedAt!: number | null;
  /** The name's key, which unlike `nameKey` a guest has too. It is empty once they have gone. */
  @Column('text', { name: 'search_key' }) searchKey!: string;
  /** To the hour. */
  @Column({ ...TIME, name: 'last_seen_at' }) lastSeenAt!: number;
  /** `null` until they choose one. */
  @Column('simple-json', { nullable: true }) flag!: Flag | null;
  /** Set for a bot's account, and for no other: the account that made it. */
  @Column('text', { name: 'owner_id', nullable: true }) ownerId!: string | null;
  @Column('text') role!: Role;
  /** A read model, by which staff sort: their rounded score on the rating board, if they are on it. */
  @Column('integer', { nullable: true }) rating!: number | null;
  /** Left off the leaderboards. */
  @Column('boolean') hidden!: boolean;
  @Column({ ...TIME, name: 'banned_until', nullable: true }) bannedUntil!: number | null;
  @Column('text', { name: 'ban_reason', nullable: true }) banReason!: string | null;
  /** The ban that staff gave a bot itself. The two columns above have the longer of that and its owner's. */
  @Column('simple-json', { name: 'own_ban', nullable: true }) ownBan!: StoredBan | null;
  /** The token of a password reset link that staff have issued, and when it lapses. */
  @Column('text', { name: 'reset_hash', nullable: true }) resetHash!: string | null;
  @Column({ ...TIME, name: 'reset_until', nullable: true }) resetUntil!: number | null;
  /** `null` unless they have two-step sign-in. */
  @Column({ ...TIME, name: 'two_step_since', nullable: true }) twoStepSince!: number | null;
}

export const NO_RESET = { resetHash: null, resetUntil: null } as const;

export function toPlayer({ id, name, nameKey, erasedAt, flag, ownerId }: PlayerRow): Player {
  const guest = nameKey === null && erasedAt === null;
  return { id, name, guest, ...(flag && { flag }), ...(ownerId && { bot: true }) };
}

/** A player as they are shown to themselves. */
export function toSelf(row: PlayerRow): Self {
  return {
    ...toPlayer(row),
    ...(row.role !== 'player' && { role: row.role }),
    ...(row.twoStepSince !== null && { twoStep: 'on' }),
  };
}
