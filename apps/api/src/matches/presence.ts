import { isAttended, type AwaySince, type Match, type Seat } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { Clock } from '../server/clock';

/** One socket's subscription to one match. */
export interface Watcher {
  /** Whose view it has, and whose presence it is. `null` for an onlooker, whoever is signed in. */
  playerId: string | null;
  readonly isBot: boolean;
  /** Until its `watch` is answered, new events go into that answer instead of being sent. */
  isCaughtUp: boolean;
}

interface Room {
  readonly watchers: Map<string, Watcher>;
  readonly leftAt: Map<string, number>;
  /** Nobody counts as away from before play could last go on. */
  attendedAt: number;
  /** The connected seats as the watchers were last told them. */
  told?: string;
}

/** Who is watching which match. It lives in memory only, and is never logged. */
@Injectable()
export class Presence {
  private readonly rooms = new Map<string, Room>();

  constructor(private readonly clock: Clock) {}

  /** Returns whether this ends a wait: nobody afloat was connected, and now somebody is. */
  enter(matchId: string, match: Match, socketId: string, watcher: Watcher): boolean {
    const now = this.clock.now();
    const wasAttended = isAttended(match, this.awaySince(matchId));
    const room = this.rooms.get(matchId) ?? {
      watchers: new Map(),
      leftAt: new Map(),
      attendedAt: now,
    };
    this.rooms.set(matchId, room);
    const isShutOut =
      match.viewerFor(watcher.playerId, watcher.isBot) !== match.viewerFor(watcher.playerId);
    if (isShutOut) watcher.playerId = null;
    room.watchers.set(socketId, watcher);
    const resumes = !wasAttended && isAttended(match, this.awaySince(matchId));
    if (resumes) room.attendedAt = now;
    return resumes;
  }

  leave(matchId: string, socketId: string): void {
    const room = this.rooms.get(matchId);
    if (!room) return;
    const playerId = room.watchers.get(socketId)?.playerId;
    room.watchers.delete(socketId);
    if (playerId) room.leftAt.set(playerId, this.clock.now());
    if (room.watchers.size === 0) this.rooms.delete(matchId);
  }

  /** By socket id. */
  watchersOf(matchId: string): ReadonlyMap<string, Watcher> {
    return this.rooms.get(matchId)?.watchers ?? new Map();
  }

  /** The seats whose people are connected, and whether that has changed since it was last asked. */
  rollCall(matchId: string, match: Match): { connected: Seat[]; isNews: boolean } {
    const awaySince = this.awaySince(matchId);
    const connected = match.captains
      .filter(({ playerId }) => playerId !== null && awaySince(playerId) === null)
      .map(({ seat }) => seat);
    const room = this.rooms.get(matchId);
    const isNews = room?.told !== connected.join();
    if (room) room.told = connected.join();
    return { connected, isNews };
  }

  awaySince(matchId: string): AwaySince {
    return (playerId) => {
      const room = this.rooms.get(matchId);
      if (!room) return 0;
      if ([...room.watchers.values()].some((watcher) => watcher.playerId === playerId)) return null;
      return Math.max(room.leftAt.get(playerId) ?? 0, room.attendedAt);
    };
  }
}
