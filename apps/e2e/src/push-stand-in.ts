import { writeFileSync } from 'node:fs';
import { PushService } from '@battleship/contracts/testing';
import { test as base } from './fixtures';

/** Runs in the page. A real subscription would be made at Google, so the browser never gets to make one. */
function replacePushManager() {
  const bytes = (text) =>
    Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0))
      .buffer;
  const current = () => {
    const held = JSON.parse(localStorage.getItem('subscription'));
    return (
      held && {
        endpoint: held.endpoint,
        options: { applicationServerKey: bytes(held.serverKey) },
        getKey: (name) => bytes(held.keys[name]),
        unsubscribe: async () => localStorage.removeItem('subscription'),
      }
    );
  };
  if (!('PushManager' in window)) return;
  PushManager.prototype.getSubscription = async () => current();
  PushManager.prototype.subscribe = async ({ applicationServerKey: serverKey }) => {
    const made = await window.subscribeAtStandIn(serverKey);
    localStorage.setItem('subscription', JSON.stringify({ ...made, serverKey }));
    return current();
  };
  const ask = Notification.requestPermission;
  Notification.requestPermission = () => window.answerPrompt().then(() => ask.call(Notification));
}

interface Browser {
  /** Each subscription that it has made. */
  devices: ReturnType<PushService['subscribe']>[];
  prompts: number;
  canSubscribe: boolean;
}

/** At localhost, where there is a service worker, with a server that posts to a stand-in. */
export const test = base.extend<{ service: PushService; pushing: Browser }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  service: async ({}, use, info) => {
    const service = await new PushService().start();
    const [file, before] = [info.outputPath('stand-in.pem'), process.env.NODE_EXTRA_CA_CERTS];
    writeFileSync(file, service.certificate.cert);
    // The server's process inherits it.
    process.env.NODE_EXTRA_CA_CERTS = file;
    await use(service);
    if (before === undefined) delete process.env.NODE_EXTRA_CA_CERTS;
    else process.env.NODE_EXTRA_CA_CERTS = before;
    service.stop();
  },
  serverFlags: ({ service }, use) => use([`--push-host=${service.host}`]),
  baseURL: ({ server }, use) => use(`http://localhost:${server.port}`),
  pushing: [
    async ({ context, service }, use) => {
      const browser = { devices: [], prompts: 0, canSubscribe: true };
      await context.exposeFunction('subscribeAtStandIn', (serverKey) => {
        if (!browser.canSubscribe) throw new Error('Registration failed - push service error');
        browser.devices.push(service.subscribe(serverKey));
        return browser.devices.at(-1).subscription;
      });
      await context.exposeFunction('answerPrompt', () => {
        browser.prompts++;
        return context.grantPermissions(['notifications']);
      });
      await context.addInitScript(replacePushManager);
      await use(browser);
    },
    { auto: true },
  ],
});
