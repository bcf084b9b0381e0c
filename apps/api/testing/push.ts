import { globalAgent } from 'node:https';
import { PushService } from '@battleship/contracts/testing';
import { Posting } from '../src/features/push/posting';
import { until, useServer } from './test-server';

/** A server that may post to a stand-in on loopback, and trusts no certificate but that one's. */
export function usePush() {
  const [service, settings] = [new PushService(), { pushHosts: [] }];
  beforeAll(async () => {
    settings.pushHosts = [(await service.start()).host];
    globalAgent.options.ca = service.certificate.cert;
  });
  afterAll(() => {
    service.stop();
    delete globalAgent.options.ca;
  });
  afterEach(() => expect(service.faults.splice(0)).toEqual([]));
  const server = useServer(settings);

  /** When each push that is still to be tried is due, in seconds from now. */
  async function waiting() {
    const rows = await server.sql("SELECT due_at FROM tasks WHERE kind = 'push' ORDER BY due_at");
    return rows.map((row) => (Number(row.due_at) - server.clock.now()) / 1000);
  }

  /** Lets time pass, and waits until every push that falls due has been begun or dropped. */
  async function begin(seconds = 5) {
    server.clock.advance(seconds);
    await until(async () => (await waiting()).every((due) => due > 0));
  }

  return {
    server,
    service,
    waiting,
    begin,
    /** The same, and until each has been answered and its outcome stored. */
    async pass(seconds = 5) {
      await begin(seconds);
      const posting = [server, ...server.twins].map(({ running }) => running.app.get(Posting));
      await until(() => posting.every(({ pending }) => pending.size === 0));
    },
    /** Turns push on for this sign-in. */
    async subscribe(player) {
      const device = service.subscribe((await player.get('me/push')).publicKey);
      expect((await player.request('PUT', 'me/push', device.subscription)).status).toBe(200);
      return device;
    },
  };
}
