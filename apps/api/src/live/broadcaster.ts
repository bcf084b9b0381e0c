import type { EventType, Match } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { MatchesService, type Commit } from '../matches/matches.service';
import { Presence } from '../matches/presence';
import type { PlayServer, PlaySocket } from './sockets';

const SEATING: ReadonlySet<EventType> = new Set(['CaptainJoined', 'SeatChanged', 'CaptainLeft']);

/** Tells a match's watchers what has been committed, and who is there. */
@Injectable()
export class Broadcaster {
  private server?: PlayServer;

  constructor(
    private readonly matches: MatchesService,
    private readonly presence: Presence,
  ) {}

  start(server: PlayServer): void {
    this.server = server;
    this.matches.commits$.subscribe((commit) => this.tellEvents(commit));
  }

  /** The sockets that watch a match, for a message that holds no secret. */
  watchersOf(matchId: string): PlaySocket[] {
    return [...this.presence.watchersOf(matchId).keys()].flatMap((id) => this.socket(id) ?? []);
  }

  /** Tells everyone if it has changed, and a newcomer in any case. */
  tellPresence(matchId: string, match: Match, newcomerId = ''): void {
    const { connected, isNews } = this.presence.rollCall(matchId, match);
    for (const socket of isNews ? this.watchersOf(matchId) : [this.socket(newcomerId)]) {
      socket?.emit('presence', { matchId, connected });
    }
  }

  private tellEvents({ matchId, log, after }: Commit): void {
    for (const [socketId, watcher] of this.presence.watchersOf(matchId)) {
      if (!watcher.isCaughtUp) continue;
      const events = log.visibleTo(log.match.viewerFor(watcher.playerId, watcher.isBot), after);
      this.socket(socketId)?.emit('events', { matchId, events });
    }
    if (log.events.slice(after).some(({ type }) => SEATING.has(type))) {
      this.tellPresence(matchId, log.match);
    }
  }

  private socket(id: string): PlaySocket | undefined {
    return this.server?.sockets.sockets.get(id);
  }
}
