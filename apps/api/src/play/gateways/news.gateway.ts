import type { Captain, MatchEvent } from '@battleship/engine';
import { SubscribeMessage, WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { Peers } from '../../ground/peers/peers';
import { NOT_SIGNED_IN } from '../../ground/refusals';
import { MatchCache, type Commit } from '../log/match-cache';
import { SOCKET_OPTIONS, type PlayServer, type PlaySocket, type Reply } from '../sockets/sockets';

/** The room of a player's sockets that have asked to `follow`. */
export const followersOf = (playerId: string): string => `player:${playerId}`;

function isNews({ type }: MatchEvent): boolean {
  return ['PlacementStarted', 'CaptainReady', 'TurnStarted', 'MatchFinished'].includes(type);
}

/** Another shot after their own hit calls nobody back, and nor does a turn that orders have played. */
function callsOn({ seat }: Captain, events: readonly MatchEvent[]): boolean {
  if (events.some(({ type }) => type === 'PlacementStarted')) return true;
  const [before, last] = [events.at(-2), events.at(-1)];
  const hasFired = before?.type === 'ShotFired' && before.seat === seat && !before.ordered;
  return last?.type === 'TurnStarted' && last.seat === seat && !hasFired;
}

/** Tells players who ask of all their matches with other people, watched or not. */
@WebSocketGateway(SOCKET_OPTIONS)
export class NewsGateway implements OnGatewayInit<PlayServer> {
  constructor(
    private readonly cache: MatchCache,
    private readonly peers: Peers,
  ) {}

  afterInit(server: PlayServer): void {
    this.cache.commits$.subscribe((commit) => this.announce(commit));
    this.peers.on('news', ({ playerId, matchId, yourTurn }) => {
      const room = followersOf(playerId);
      if (server.sockets.adapter.rooms.has(room))
        server.local.to(room).emit('news', { matchId, yourTurn });
    });
  }

  @SubscribeMessage('follow')
  async follow(socket: PlaySocket): Promise<Reply> {
    const { session } = socket.data;
    if (!session) return NOT_SIGNED_IN;
    await socket.join(followersOf(session.player.id));
    return { ok: true };
  }

  private announce({ matchId, log, after, isOwn }: Commit): void {
    const { people } = log.match;
    const events = log.since(after);
    if (!isOwn || people.length < 2 || !events.some(isNews)) return;
    for (const captain of people) {
      const playerId = captain.playerId ?? '';
      this.peers.announce('news', { playerId, matchId, yourTurn: callsOn(captain, events) });
    }
  }
}
