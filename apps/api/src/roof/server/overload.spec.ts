import { ConnectionGateway } from '../../play/gateways/connection.gateway';
import { until, useServer } from '../../../testing/test-server';
import { CAPACITY } from '../../ground/capacity';

// These limits take thousands of clients to reach, so each test lowers the one that it is about.
const lower = (limit, value) => jest.replaceProperty(CAPACITY, limit, value);
afterEach(() => jest.restoreAllMocks());

describe('the sockets of one address', () => {
  const server = useServer({ rateLimits: true, trustProxy: 1 });
  const from = (address) => server.connect({ extraHeaders: { 'x-forwarded-for': address } });
  beforeEach(() => lower('socketsOfAddress', 2));

  it.each([
    ['192.0.2.1', '198.51.100.9, 192.0.2.1', '192.0.2.2'],
    ['2001:db8:0:1::1', '2001:db8:0:1::2', '2001:db8:0:2::1'],
    ['::ffff:192.0.2.1', '192.0.2.1', '::ffff:192.0.2.2'],
  ])('are limited, for %s with %s and apart from %s', async (address, same, other) => {
    const [first] = [await from(address), await from(same)];
    await expect(from(address)).rejects.toMatchObject({ data: { code: 'too-many-sockets' } });
    expect((await from(other)).connected).toBe(true);
    first.close();
    await until(() => from(address).catch(() => null));
    await expect(from(same)).rejects.toMatchObject({ data: { code: 'too-many-sockets' } });
  });
});

describe('what waits to be sent', () => {
  const [KB, MB] = [2 ** 10, 2 ** 20];
  const server = useServer();
  beforeEach(() => {
    // Each stalled client is sent more than the operating system's buffers take off the server.
    lower('unsentBytes', Infinity);
    lower('unsentBytesInAll', 24 * MB);
  });

  async function client({ reads, transports = ['websocket'] }) {
    const socket = await server.connect({ transports });
    const { ws } = await until(() => socket.io.engine.transport.ws && socket.io.engine.transport);
    const far = server.running.app.get(ConnectionGateway).server.sockets.sockets.get(socket.id);
    await until(() => far.conn.transport.name === 'websocket');
    if (!reads) ws.pause();
    server.toClose.push({ close: () => ws.terminate() });
    return {
      /** Returns whether the server has kept the client. */
      async isSent(bytes) {
        const read = new Promise((resolve) => socket.once('filler', resolve));
        far.emit('filler', 'x'.repeat(bytes));
        if (reads && far.connected) await read;
        return far.connected;
      },
    };
  }

  it('is limited in all, and those with little waiting are spared', async () => {
    const [one, other] = [await client({ reads: false }), await client({ reads: false })];
    const reader = await client({ reads: true });
    expect(await one.isSent(16 * MB)).toBe(true);
    expect(await other.isSent(16 * MB)).toBe(false);
    expect(await one.isSent(8 * MB - 10 * KB)).toBe(true);
    expect(await reader.isSent(200 * KB)).toBe(true);
    expect(await one.isSent(20 * KB)).toBe(false);
    expect(await reader.isSent(20 * MB)).toBe(true);
  });

  describe.each([[['websocket']], [['polling', 'websocket']]])('over %j', (transports) => {
    it('does not include what has been read', async () => {
      const [one, other] = [
        await client({ reads: true, transports }),
        await client({ reads: true, transports }),
      ];
      expect([await one.isSent(16 * MB), await other.isSent(16 * MB)]).toEqual([true, true]);
    });

    it('is let go at once when its client is dropped', async () => {
      const open = new Set();
      server.running.app
        .getHttpServer()
        .on('upgrade', (_, tcp) => open.add(tcp.on('close', () => open.delete(tcp))));
      const stalled = await client({ reads: false, transports });
      expect([await stalled.isSent(16 * MB), open.size]).toEqual([true, 1]);
      expect(await stalled.isSent(16 * MB)).toBe(false);
      await until(() => open.size === 0);
    });
  });
});
