import type { Acknowledgement } from '@battleship/contracts';
import type { Captain, MatchEvent } from '@battleship/engine';
import { SubscribeMessage, WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { MatchesService, type Commit } from '../matches/matches.service';
import { NOT_SIGNED_IN } from '../server/refusals';
import { SOCKET_OPTIONS, type PlayServer, type PlaySocket } from './sockets';

const roomOf = (playerId: string): string => `player:${playerId}`;

function isNews({ type }: MatchEvent): boolean {
  return ['PlacementStarted', 'CaptainReady', 'TurnStarted', 'MatchFinished'].includes(type);
}

/** Another shot after their own hit calls nobody back. */
function callsOn({ seat }: Captain, events: readonly MatchEvent[]): boolean {
  const hasFired = events.some((event) => event.type === 'ShotFired' && event.seat === seat);
  return events.some(
    (event) =>
      event.type === 'PlacementStarted' ||
      (event.type === 'TurnStarted' && event.seat === seat && !hasFired),
  );
}

/** Tells players who ask of all their matches with other people, watched or not. */
@WebSocketGateway(SOCKET_OPTIONS)
export class NewsGateway implements OnGatewayInit<PlayServer> {
  constructor(private readonly matches: MatchesService) {}

  afterInit(server: PlayServer): void {
    this.matches.commits$.subscribe((commit) => this.tell(server, commit));
  }

  @SubscribeMessage('follow')
  async follow(socket: PlaySocket): Promise<Acknowledgement> {
    const { session } = socket.data;
    if (!session) return NOT_SIGNED_IN;
    await socket.join(roomOf(session.player.id));
    return { ok: true };
  }

  private tell(server: PlayServer, { matchId, log, after }: Commit): void {
    const { people } = log.match;
    const events = log.events.slice(after);
    if (people.length < 2 || !events.some(isNews)) return;
    for (const captain of people) {
      const room = roomOf(captain.playerId ?? '');
      if (!server.sockets.adapter.rooms.has(room)) continue;
      server.to(room).emit('news', { matchId, yourTurn: callsOn(captain, events) });
    }
  }
}
