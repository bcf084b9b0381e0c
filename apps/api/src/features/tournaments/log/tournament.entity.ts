import type { Entrant, FormatName, Settings, TournamentPhase } from '@battleship/tournament';
import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import { TIME } from '../../../ground/storage/columns';

/** One event. The key is the check on concurrent appends, and the database refuses to change it. */
@Entity('tournament_events')
export class TournamentEventRow {
  @PrimaryColumn('text', { name: 'tournament_id' }) tournamentId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('text') type!: string;
  /** The edition of the shape of `data`. */
  @Column('integer') schema!: number;
  /** The event's other fields, as JSON. */
  @Column('text') data!: string;
  @Column('text') actor!: string;
  @Column(TIME) at!: number;
}

/** A read model, but for the name and the code, which are kept out of the log. */
@Entity('tournaments')
export class TournamentRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  /** The name's `nameKey`. */
  @Column('text', { name: 'search_key' }) searchKey!: string;
  /** `null` once it has been released, some time after the finish. */
  @Column('text', { nullable: true }) code!: string | null;
  @Column('text', { name: 'host_id' }) hostId!: string;
  @Column('text') format!: FormatName;
  @Column('text') phase!: TournamentPhase;
  @Column('boolean') listed!: boolean;
  @Column('simple-json') settings!: Settings;
  /** How many there are to be, once it has started. */
  @Column('integer', { nullable: true }) rounds!: number | null;
  @Column('integer', { name: 'player_count' }) playerCount!: number;
  @Column({ ...TIME, name: 'created_at' }) createdAt!: number;
  @Column({ ...TIME, name: 'starts_at', nullable: true }) startsAt!: number | null;
  @Column({ ...TIME, name: 'started_at', nullable: true }) startedAt!: number | null;
  @Column({ ...TIME, name: 'finished_at', nullable: true }) finishedAt!: number | null;
}

/** A read model of who has an entry, under the id by which the log knows them. */
@Entity('tournament_entrants')
export class EntrantRow {
  @PrimaryColumn('text', { name: 'tournament_id' }) tournamentId!: string;
  @PrimaryColumn('text', { name: 'player_id' }) playerId!: string;
  @Column('text') status!: Entrant['status'];
  /** Set once the tournament has finished. */
  @Column('integer', { nullable: true }) rank!: number | null;
  /** 1, 2 or 3, for those who ended on the podium. */
  @Column('integer', { nullable: true }) podium!: number | null;
}

/** What a player is called in one tournament. It is kept out of the log, so that it can be erased. */
@Entity('tournament_names')
export class EntrantNameRow {
  @PrimaryColumn('text', { name: 'tournament_id' }) tournamentId!: string;
  @PrimaryColumn('text', { name: 'player_id' }) playerId!: string;
  @Column('text') name!: string;
  @Column('text', { name: 'look_key' }) lookKey!: string;
  @Column('text', { name: 'lower_look_key' }) lowerLookKey!: string;
}

/** A pairing whose match has been opened. They are opened in the order of their ids. */
@Entity('tournament_matches')
export class TournamentMatchRow {
  @PrimaryColumn('text', { name: 'tournament_id' }) tournamentId!: string;
  @PrimaryColumn('integer', { name: 'pairing_id' }) pairingId!: number;
  @Column('text', { name: 'match_id' }) matchId!: string;
}

/** A command that some other write has left for a tournament, and that it has not taken yet. */
@Entity('tournament_queue')
export class QueuedCommandRow {
  @PrimaryGeneratedColumn() id!: number;
  @Column('text', { name: 'tournament_id' }) tournamentId!: string;
  /** JSON. */
  @Column('text') command!: string;
}
