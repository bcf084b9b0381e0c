import type { OnModuleInit } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { Peers } from '../../ground/peers/peers';
import { Database } from '../../ground/storage/database';
import { followersOf } from '../../play/gateways/news.gateway';
import { Sweeper } from '../../play/scheduling/sweeper';
import { SOCKET_OPTIONS, type PlayServer } from '../../play/sockets/sockets';
import { changesAfter, forgetOldChanges, lastChange } from './changes';

/** Tells a player's sockets that their inbox has changed: at once by a note, or else at the next heartbeat. */
@WebSocketGateway(SOCKET_OPTIONS)
export class InboxGateway implements OnGatewayInit<PlayServer>, OnModuleInit {
  private server?: PlayServer;
  /** Every listed change up to this one has been told, and so have those in `toldSince`. */
  private toldUpTo = 0;
  private readonly toldSince = new Set<number>();

  constructor(
    private readonly peers: Peers,
    private readonly database: Database,
    private readonly sweeper: Sweeper,
  ) {}

  afterInit(server: PlayServer): void {
    this.server = server;
    this.peers.on('inbox', ({ playerId, change }) => this.tell(playerId, change));
  }

  async onModuleInit(): Promise<void> {
    if (!this.peers.mayExist) return;
    this.toldUpTo = await lastChange(this.database.read);
    this.peers.onHeartbeat(() => this.catchUp());
    this.sweeper.everyHour(() => this.database.write(forgetOldChanges));
  }

  private async catchUp(): Promise<void> {
    for (const { change, playerId } of await changesAfter(this.database.read, this.toldUpTo)) {
      this.tell(playerId, change);
      this.toldUpTo = change;
      this.toldSince.delete(change);
    }
  }

  private tell(playerId: string, change?: number): void {
    if (change !== undefined) {
      if (change <= this.toldUpTo || this.toldSince.has(change)) return;
      this.toldSince.add(change);
    }
    const room = followersOf(playerId);
    if (this.server?.sockets.adapter.rooms.has(room)) this.server.local.to(room).emit('inbox', {});
  }
}
