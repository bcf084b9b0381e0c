import { isAttended, type AwaySince, type Match, type Seat, type Uptime } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { Subject, type Observable } from 'rxjs';
import { Clock } from '../ground/clock';
import { Peers } from '../ground/peers/peers';
import { Availability } from '../ground/uptime/availability';

/** One socket's subscription to one match. */
export interface Watcher {
  /** Whose view it has, and whose presence it is. `null` for an onlooker, whoever is signed in. */
  playerId: string | null;
  readonly isBot: boolean;
  /** The last that it was sent. Until its `watch` is answered, new events go into that answer. */
  version: number | null;
}

interface Departure {
  readonly matchId: string;
  readonly playerId: string;
  readonly isSlow: boolean;
}

interface Room {
  readonly isSlow: boolean;
  readonly watchers: Map<string, Watcher>;
  /** The players who are connected through other servers. */
  elsewhere: readonly string[];
  readonly leftAt: Map<string, number>;
  /** Nobody counts as away from before play could last go on. */
  attendedAt: number;
  /** Until when a captain was cut off by the silence of another server. */
  cutOffUntil?: number;
  /** The connected seats as the watchers were last told them. */
  told?: string;
}

/** A client gives up on a silent server after 20 s at most, and then has to connect again. */
const FINDS_ANOTHER_SERVER_MS = 30_000;

function playersHere({ watchers }: Room): string[] {
  return [...watchers.values()].flatMap(({ playerId }) => playerId ?? []);
}

/** Who is connected to the matches that this server's sockets watch. It is never logged. */
@Injectable()
export class Presence {
  private readonly rooms = new Map<string, Room>();
  private readonly arrivals = new Subject<{ matchId: string; playerId: string }>();
  /** A captain has opened their match through this server. */
  readonly arrivals$: Observable<{ matchId: string; playerId: string }> = this.arrivals;
  private readonly departures = new Subject<Departure>();
  /** One of a player's sockets has stopped watching a match. They may have another that still does. */
  readonly departures$: Observable<Departure> = this.departures;

  constructor(
    private readonly clock: Clock,
    private readonly peers: Peers,
    private readonly availability: Availability,
  ) {}

  /** Returns whether this ends a wait: nobody afloat was connected, and now somebody is. */
  enter(
    matchId: string,
    match: Match,
    socketId: string,
    watcher: Watcher,
    elsewhere: readonly string[],
  ): boolean {
    const now = this.clock.now();
    const room = this.rooms.get(matchId) ?? {
      isSlow: match.isSlow,
      watchers: new Map(),
      elsewhere,
      leftAt: new Map(),
      attendedAt: now,
    };
    this.rooms.set(matchId, room);
    this.setElsewhere(matchId, elsewhere);
    const wasAttended = isAttended(match, this.awaySince(matchId));
    const isShutOut =
      match.viewerFor(watcher.playerId, watcher.isBot) !== match.viewerFor(watcher.playerId);
    if (isShutOut) watcher.playerId = null;
    room.watchers.set(socketId, watcher);
    const { playerId } = watcher;
    if (playerId !== null && match.captainOf(playerId)) this.arrivals.next({ matchId, playerId });
    const resumes = !wasAttended && isAttended(match, this.awaySince(matchId));
    if (resumes) room.attendedAt = now;
    return resumes;
  }

  leave(matchId: string, socketId: string): void {
    const room = this.rooms.get(matchId);
    if (!room) return;
    const playerId = room.watchers.get(socketId)?.playerId;
    room.watchers.delete(socketId);
    this.share(matchId);
    if (playerId) room.leftAt.set(playerId, this.clock.now());
    if (room.watchers.size === 0) this.rooms.delete(matchId);
    if (playerId) this.departures.next({ matchId, playerId, isSlow: room.isSlow });
  }

  /** Tells the other servers who is here. After `enter`, that must wait until the clock has restarted. */
  share(matchId: string): void {
    const room = this.rooms.get(matchId);
    this.peers.setAttendance(matchId, room ? playersHere(room) : []);
  }

  /** Returns whether that is a change. */
  setElsewhere(matchId: string, playerIds: readonly string[]): boolean {
    const room = this.rooms.get(matchId);
    if (!room) return false;
    const gone = room.elsewhere.filter((id) => !playerIds.includes(id));
    const hasAnyCome = playerIds.some((id) => !room.elsewhere.includes(id));
    for (const id of gone) room.leftAt.set(id, this.clock.now());
    if (hasAnyCome && room.elsewhere.length + playersHere(room).length === 0)
      room.attendedAt = this.clock.now();
    room.elsewhere = playerIds;
    return hasAnyCome || gone.length > 0;
  }

  watched(): string[] {
    return [...this.rooms.keys()];
  }

  /** On any server, whether or not anybody watches it through this one. */
  async hasOpen(matchId: string, playerId: string): Promise<boolean> {
    if (this.awaySince(matchId)(playerId) === null) return true;
    return (await this.peers.attendanceOf([matchId])).get(matchId)?.includes(playerId) ?? false;
  }

  /** By socket id. */
  watchersOf(matchId: string): ReadonlyMap<string, Watcher> {
    return this.rooms.get(matchId)?.watchers ?? new Map();
  }

  /** The seats whose people are connected, and whether that has changed since it was last asked. */
  connectedSeats(matchId: string, match: Match): { connected: Seat[]; isNews: boolean } {
    const awaySince = this.awaySince(matchId);
    const connected = match.captains
      .filter(({ playerId }) => playerId !== null && awaySince(playerId) === null)
      .map(({ seat }) => seat);
    const room = this.rooms.get(matchId);
    const isNews = room?.told !== connected.join();
    if (room) room.told = connected.join();
    return { connected, isNews };
  }

  /** A server that no socket watches a match through takes everybody to be away, and so runs no clock. */
  awaySince(matchId: string): AwaySince {
    return (playerId) => {
      const room = this.rooms.get(matchId);
      if (!room) return 0;
      for (const watcher of room.watchers.values()) if (watcher.playerId === playerId) return null;
      if (room.elsewhere.includes(playerId)) return null;
      return Math.max(
        room.leftAt.get(playerId) ?? 0,
        room.attendedAt,
        this.uptimeOf(matchId).since,
      );
    };
  }

  /** The service's uptime, as the captains of one match have had it. */
  uptimeOf(matchId: string): Uptime {
    const { availability } = this;
    const since = this.rooms.get(matchId)?.cutOffUntil ?? 0;
    return since > availability.since
      ? { since, lostSince: (time) => availability.lostSince(time) }
      : availability;
  }

  /** Finds out whether a captain is behind a server that has stopped answering, before a clock fires. */
  async checkOtherServers(matchId: string): Promise<void> {
    const silence = await this.peers.silenceIn(matchId);
    const room = this.rooms.get(matchId);
    if (room && silence !== null)
      room.cutOffUntil = this.clock.now() - Math.max(0, silence - FINDS_ANOTHER_SERVER_MS);
  }
}
