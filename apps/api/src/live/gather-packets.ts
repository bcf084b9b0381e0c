import type { Socket } from 'socket.io';

/**
 * Sends what one turn of the event loop has for a WebSocket in a single write, such as a shot's
 * events and its acknowledgement. Writing to sockets is the dearest part of a shot, and Engine.IO
 * by itself sends the first packet at once and the rest after it. It holds packets back while its
 * transport is not `writable`, and sends them all when that is `ready`.
 */
export function gatherPackets(conn: Socket['conn']): void {
  const { transport } = conn;
  // One that began by polling has another TCP socket by now than that of its first request.
  if (transport.name !== 'websocket') return;
  const tcp = conn.request.socket;
  const release = (): void => {
    tcp.cork();
    transport.writable = true;
    transport.emit('ready');
    tcp.uncork();
  };
  conn.on('packetCreate', () => {
    if (!transport.writable) return;
    transport.writable = false;
    process.nextTick(release);
  });
}
