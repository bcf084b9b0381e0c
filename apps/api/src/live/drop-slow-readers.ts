import type { Socket } from 'socket.io';
import { MOST } from '../server/limits';
import { logger } from '../server/log';

/** More than any match in progress leaves waiting for a client that reads. */
const A_FAIR_SHARE = 256 * 1024;

/** Closes connections that too much waits to be sent to. A real client reconnects and catches up. */
export function dropSlowReaders(): (conn: Socket['conn']) => void {
  let unsentInAll = 0;
  return (conn) => {
    let [queued, onItsWay] = [0, 0];
    // Engine.IO hands its queue on only when the last one has been written.
    conn.on('flush', () => {
      unsentInAll -= onItsWay;
      [queued, onItsWay] = [0, queued];
    });
    conn.on('close', () => {
      unsentInAll -= queued + onItsWay;
      queued = onItsWay = 0;
    });
    conn.on('packetCreate', ({ data }: { data?: string }) => {
      queued += data?.length ?? 0;
      unsentInAll += data?.length ?? 0;
      const most = unsentInAll > MOST.unsentBytesInAll ? A_FAIR_SHARE : MOST.unsentBytes;
      if (queued + onItsWay <= most) return;
      logger.warn('Dropped a client that had stopped reading');
      conn.close(true);
      // A polite close would wait behind what it has not read.
      conn.request.socket.destroy();
    });
  };
}
