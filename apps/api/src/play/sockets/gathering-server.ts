import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ServerOptions, WebSocket, WebSocketServer } from 'ws';

type Send = Parameters<WebSocket['send']>;
type Sent = NonNullable<Send[2]>;

class GatheringSocket extends WebSocket {
  connection?: Duplex;

  /** As on any stream, what fits in the buffer counts as sent, and more must wait for a slow reader. */
  override send(data: Send[0], second?: Send[1] | Sent, third?: Sent): void {
    const [options, sent] = typeof second === 'function' ? [{}, second] : [second ?? {}, third];
    const { connection } = this;
    if (!connection || this.readyState !== this.OPEN) {
      super.send(data, options, sent);
      return;
    }
    if (connection.writableCorked === 0) {
      connection.cork();
      process.nextTick(() => connection.uncork());
    }
    super.send(data, options);
    if (connection.writableNeedDrain) connection.once('drain', () => sent?.());
    else sent?.();
  }
}

/**
 * A WebSocket server, for Socket.IO's `wsEngine`, that sends what one turn of the event loop has for a
 * client in a single write, such as a shot's events and its acknowledgement. Engine.IO by itself waits
 * for one write before it starts the next, and writes are the dearest part of a shot: see
 * `docs/performance.md`.
 */
export class GatheringServer extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, WebSocket: GatheringSocket });
  }

  override handleUpgrade(
    request: IncomingMessage,
    connection: Duplex,
    head: Buffer,
    done: (client: WebSocket, request: IncomingMessage) => void,
  ): void {
    super.handleUpgrade(request, connection, head, (client) => {
      if (client instanceof GatheringSocket) client.connection = connection;
      done(client, request);
    });
  }
}
