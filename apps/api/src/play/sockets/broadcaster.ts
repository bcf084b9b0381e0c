import type { ServerMessage } from '@battleship/contracts';
import type { EventType, Match } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import type { Gesture } from '../../ground/notes';
import { Peers } from '../../ground/peers/peers';
import { MatchCache, type Commit } from '../log/match-cache';
import { Presence } from '../presence';
import type { PlayServer, PlaySocket } from './sockets';

const SEATING: ReadonlySet<EventType> = new Set(['CaptainJoined', 'SeatChanged', 'CaptainLeft']);

/** Tells a match's watchers on this server what has been committed, and who is there. */
@Injectable()
export class Broadcaster {
  private server?: PlayServer;

  constructor(
    private readonly cache: MatchCache,
    private readonly presence: Presence,
    private readonly peers: Peers,
  ) {}

  start(server: PlayServer): void {
    this.server = server;
    this.cache.commits$.subscribe((commit) => this.tellEvents(commit));
    this.peers.on('gesture', (note) => this.show(note, note.senderId, note.withheldFrom));
  }

  /** Shows a gesture to the watchers here, but for the socket that it came from, and for some players. */
  show(gesture: Gesture, senderId = '', withheldFrom: readonly string[] = []): void {
    for (const id of this.presence.watchersOf(gesture.body.matchId).keys()) {
      const socket = id === senderId ? undefined : this.socket(id);
      // By who is signed in, since they may be watching as an onlooker.
      if (!socket || withheldFrom.includes(socket.data.session?.player.id ?? '')) continue;
      if (gesture.name === 'aim') socket.emit('aim', gesture.body);
      else socket.emit('signal', gesture.body);
    }
  }

  /**
   * Shows a suggestion to those who watch here as captains of its side, but for the socket that it came
   * from. That goes by the view that each is sent, so a shared screen gets none, whoever is signed in.
   */
  showSuggestion(body: ServerMessage<'suggest'>, match: Match, senderId: string): void {
    for (const [id, { playerId, isBot }] of this.presence.watchersOf(body.matchId)) {
      const viewer = match.viewerFor(playerId, isBot);
      if (id !== senderId && viewer !== 'onlooker' && match.areOnOneSide(viewer, body.seat))
        this.socket(id)?.emit('suggest', body);
    }
  }

  /** Tells everyone if it has changed, and a newcomer in any case. */
  tellPresence(matchId: string, match: Match, newcomerId = ''): void {
    const { connected, isNews } = this.presence.connectedSeats(matchId, match);
    for (const id of isNews ? this.presence.watchersOf(matchId).keys() : [newcomerId]) {
      this.socket(id)?.emit('presence', { matchId, connected });
    }
  }

  private tellEvents({ matchId, log, after }: Commit): void {
    for (const [socketId, watcher] of this.presence.watchersOf(matchId)) {
      if (watcher.version === null || watcher.version >= log.version) continue;
      const viewer = log.match.viewerFor(watcher.playerId, watcher.isBot);
      const events = log.visibleTo(viewer, watcher.version);
      watcher.version = log.version;
      this.socket(socketId)?.emit('events', { matchId, events });
    }
    if (log.since(after).some(({ type }) => SEATING.has(type))) {
      this.tellPresence(matchId, log.match);
    }
  }

  private socket(id: string): PlaySocket | undefined {
    return this.server?.sockets.sockets.get(id);
  }
}
