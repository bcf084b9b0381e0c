import type { Manager } from 'socket.io-client';

/** If the WebSocket is refused, Socket.IO goes on to polling by itself. */
export const WEBSOCKET_FIRST = {
  transports: ['websocket', 'polling'],
  tryAllTransports: true,
  timeout: 4000,
};

/** Patient, since the network may just be slow. It moves to a WebSocket later if one opens. */
const POLLING_FIRST = {
  transports: ['polling', 'websocket'],
  tryAllTransports: false,
  timeout: 20_000,
};

/**
 * Some proxies neither pass a WebSocket on nor refuse it, and Socket.IO would ask them for ever. So an
 * attempt that gets no answer is followed by one that polls. Only one, as polling needs every request
 * to reach the same server, which a load balancer may not see to.
 */
export function fallBackToPolling(manager: Manager): void {
  let [present, next] = [WEBSOCKET_FIRST, WEBSOCKET_FIRST];
  manager.on('error', ({ message }) => {
    if (message === 'timeout' && present === WEBSOCKET_FIRST) next = POLLING_FIRST;
  });
  manager.on('reconnect_attempt', () => {
    [present, next] = [next, WEBSOCKET_FIRST];
    Object.assign(manager.opts, present);
    manager.timeout(present.timeout);
  });
}

/** Socket.IO would take a path in the server's address for a namespace. With no origin it uses the page's. */
export function socketAddressOf(server: string): { origin?: string; path: string } {
  const [, origin, base = ''] = /^((?:\w+:\/\/)?[^/]+)?(.*?)\/*$/s.exec(server) ?? [];
  return { origin, path: `${base}/socket.io` };
}
