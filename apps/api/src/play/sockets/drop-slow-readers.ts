import type { Socket } from 'socket.io';
import { CAPACITY } from '../../ground/capacity';
import { logger } from '../../ground/log';

type Connection = Socket['conn'];

/** More than any match in progress leaves waiting for a client that reads. */
const A_FAIR_SHARE = 256 * 1024;

function isWebSocket(value: unknown): value is { terminate(): void } {
  return typeof value === 'object' && value !== null && 'terminate' in value;
}

/** A polite close would wait behind what the client has not read. */
function cut(conn: Connection): void {
  // Engine.IO keeps it private, and `conn.request` leads to it only if the client never polled.
  const webSocket: unknown = Reflect.get(conn.transport, 'socket');
  conn.close(true);
  if (isWebSocket(webSocket)) webSocket.terminate();
}

/** Closes connections that too much waits to be sent to. A real client reconnects and catches up. */
export function dropSlowReaders(): (conn: Connection) => void {
  let unsentInAll = 0;
  return (conn) => {
    let [queued, onItsWay] = [0, 0];
    const written = (): void => {
      unsentInAll -= onItsWay;
      onItsWay = 0;
    };
    // Only a WebSocket says when it has written. Of polling, the next request is the first sign.
    const follow = (transport: Connection['transport']): void => {
      if (transport.name === 'websocket') transport.on('drain', written);
    };
    follow(conn.transport);
    conn.on('upgrade', follow);
    conn.on('flush', () => {
      written();
      [queued, onItsWay] = [0, queued];
    });
    conn.on('close', () => {
      unsentInAll -= queued + onItsWay;
      queued = onItsWay = 0;
    });
    conn.on('packetCreate', ({ data }: { data?: string }) => {
      queued += data?.length ?? 0;
      unsentInAll += data?.length ?? 0;
      const most = unsentInAll > CAPACITY.unsentBytesInAll ? A_FAIR_SHARE : CAPACITY.unsentBytes;
      if (queued + onItsWay <= most) return;
      logger.warn('Dropped a client that had stopped reading');
      cut(conn);
    });
  };
}
