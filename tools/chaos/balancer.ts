import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { pick, type Random } from '@battleship/engine';

/** A load balancer on loopback, whose connections can be cut. */
export class Balancer {
  /** The ports of the servers that are up. */
  readonly ports = new Set<number>();
  private readonly open = new Set<Socket>();
  private readonly server = createServer({ noDelay: true }, (client) => this.pass(client));

  constructor(private readonly random: Random) {}

  async listen(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    const address = this.server.address();
    return `http://127.0.0.1:${typeof address === 'object' && address ? address.port : 0}`;
  }

  /** Drops one connection with whatever is on its way, and returns whether there was one. */
  cut(): boolean {
    if (this.open.size === 0) return false;
    pick(this.random, [...this.open]).destroy();
    return true;
  }

  private pass(client: Socket): void {
    if (this.ports.size === 0) {
      client.destroy();
      return;
    }
    const port = pick(this.random, [...this.ports]);
    const server = connect({ port, host: '127.0.0.1', noDelay: true });
    const end = (): void => {
      this.open.delete(client);
      client.destroy();
      server.destroy();
    };
    this.open.add(client);
    for (const socket of [client, server]) socket.on('error', end).on('close', end);
    client.pipe(server).pipe(client);
  }
}
