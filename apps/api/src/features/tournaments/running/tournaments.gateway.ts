import { WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { Peers } from '../../../ground/peers/peers';
import { followersOf } from '../../../play/gateways/news.gateway';
import { SOCKET_OPTIONS, type PlayServer } from '../../../play/sockets/sockets';

/** Calls players to their matches. A note may be lost, so clients also ask `GET me/tournaments`. */
@WebSocketGateway(SOCKET_OPTIONS)
export class TournamentsGateway implements OnGatewayInit<PlayServer> {
  constructor(private readonly peers: Peers) {}

  afterInit(server: PlayServer): void {
    this.peers.on('tournamentMatch', ({ playerIds, ...message }) => {
      for (const room of playerIds.map(followersOf)) {
        if (server.sockets.adapter.rooms.has(room))
          server.local.to(room).emit('tournamentMatch', message);
      }
    });
  }
}
