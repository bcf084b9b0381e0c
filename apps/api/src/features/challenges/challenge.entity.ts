import type { Challenge, Terms } from '@battleship/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TIME } from '../../ground/storage/columns';

@Entity('challenges')
export class ChallengeRow {
  @PrimaryColumn('text') id!: string;
  @Column('text', { name: 'sender_id' }) senderId!: string;
  /** `null` if it is open to all. */
  @Column('text', { name: 'target_id', nullable: true }) targetId!: string | null;
  /** As they were asked for, and once it is accepted, as the daily limit has left them. */
  @Column('simple-json') terms!: Terms;
  /** It lapses when its sender leaves. */
  @Column('boolean') live!: boolean;
  /** Its target has blocked its sender, for whom it stands like any other. */
  @Column('boolean') hidden!: boolean;
  @Column('text') state!: Challenge['state'];
  @Column({ ...TIME, name: 'created_at' }) createdAt!: number;
  /** These two are set when it is accepted. */
  @Column('text', { name: 'taker_id', nullable: true }) takerId!: string | null;
  @Column('text', { name: 'match_id', nullable: true }) matchId!: string | null;
}

export const STANDING = { state: 'standing' } as const;
/** The ways in which one ends with no match. */
export const UNPLAYED = ['declined', 'withdrawn', 'lapsed'] as const;

export const SENDER_SEAT = 0;
export const TAKER_SEAT = 1;

/** To anybody else, there is no such challenge. */
export function isKnownTo({ senderId, targetId, hidden }: ChallengeRow, playerId: string): boolean {
  return targetId === null || senderId === playerId || (targetId === playerId && !hidden);
}
