import type { Socket } from 'socket.io';
import { MOST } from '../server/limits';
import { logger } from '../server/log';

/** Closes a connection once too much waits to be sent to it. A real client reconnects and catches up. */
export function dropIfSlow(conn: Socket['conn']): void {
  let unsent = 0;
  // Engine.IO hands its buffer on only when the last has been written, so this is all that waits.
  conn.on('flush', () => (unsent = 0));
  conn.on('packetCreate', ({ data }: { data?: string }) => {
    const waiting = unsent;
    unsent += data?.length ?? 0;
    if (waiting <= MOST.unsentBytes) return;
    logger.warn('Dropped a client that had stopped reading');
    conn.close(true);
    // A polite close would wait behind what it has not read.
    conn.request.socket.destroy();
  });
}
