import { EventEmitter } from 'node:events';
import { randomId } from '@battleship/engine';
import { Subject, type Observable } from 'rxjs';
import type { Server } from 'socket.io';
import { secureRandom } from '../secure-random';
import type { Notes } from '../notes';

/** The players who are connected to each of some matches. */
export type Attendance = ReadonlyMap<string, readonly string[]>;

/** `bots` are bots' own accounts. */
export type OnlineKind = 'people' | 'bots';
export type OnlineIds = Readonly<Record<OnlineKind, ReadonlySet<string>>>;

/** The other servers that share this one's database. */
export abstract class Peers {
  /** This server's, until it stops. */
  readonly id = randomId(secureRandom);
  protected readonly listeners = new EventEmitter();
  protected readonly outages = new Subject<void>();

  /** A heartbeat has found the database out of service. */
  readonly outages$: Observable<void> = this.outages;

  /** Whether there can be any, in which case a cached log may be behind. */
  abstract readonly mayExist: boolean;

  on<Kind extends keyof Notes>(kind: Kind, listener: (note: Notes[Kind]) => void): void {
    this.listeners.on(kind, listener);
  }

  /** Tells this server too. */
  announce<Kind extends keyof Notes>(kind: Kind, note: Notes[Kind]): void {
    this.listeners.emit(kind, note);
    this.tell(kind, note);
  }

  /** Tells the other servers. */
  abstract tell<Kind extends keyof Notes>(kind: Kind, note: Notes[Kind]): void;

  /** Work to be done after each heartbeat, to make up for any notes that were lost. */
  abstract onHeartbeat(work: () => Promise<void>): void;

  /** The ids of the servers that are alive, this one's included. */
  abstract liveIds(): Promise<string[]>;

  /** Records who is connected to a match through this server. */
  abstract setAttendance(matchId: string, playerIds: readonly string[]): void;

  /** Who is connected to these matches through the others. */
  abstract attendanceOf(matchIds: readonly string[]): Promise<Attendance>;

  /**
   * Waits until each other server that has a captain of this match has shown that it is running, and
   * gives `null`. If one has fallen silent instead, it gives how many milliseconds ago it did.
   */
  abstract silenceIn(matchId: string): Promise<number | null>;

  /** Joins the others through this socket server. */
  abstract attach(server: Server): void;

  /** Records that a player has a socket open on this server or, with `null`, has none any more. */
  abstract setOnline(playerId: string, kind: OnlineKind | null): void;

  /** The players who have a socket open on the others. It is the same object until the next heartbeat. */
  abstract whoIsOnline(): Promise<OnlineIds>;

  /** Those of these players who have a socket open on the others now. */
  abstract onlineAmong(playerIds: readonly string[]): Promise<string[]>;

  abstract close(): Promise<void>;
}
