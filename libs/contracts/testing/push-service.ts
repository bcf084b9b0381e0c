import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { loopbackCertificate } from './certificate';
import { checkRequest, decrypt, verifyVapid } from './push-rfcs';

export { decrypt, verifyVapid };

/** A browser that has subscribed with a server's public key. */
class Device {
  readonly keys = createECDH('prime256v1');
  readonly secret = randomBytes(16);
  readonly subscription;
  /** Every request for it that kept to the RFCs, decrypted, however it was answered. */
  readonly messages = [];
  answer = (response) => response.writeHead(201).end();

  constructor(
    endpoint: string,
    readonly serverKey: string,
  ) {
    const p256dh = this.keys.generateKeys().toString('base64url');
    this.subscription = { endpoint, keys: { p256dh, auth: this.secret.toString('base64url') } };
  }

  get texts() {
    return this.messages.map(({ payload }) => payload.notification.body);
  }
}

/** Stands in for a push service and its browsers, over https on loopback. */
export class PushService {
  readonly certificate = loopbackCertificate();
  /** What was wrong with any request. */
  readonly faults: string[] = [];
  host = '';
  /** How many requests are neither answered nor given up. */
  open = 0;
  private readonly devices = new Map<string, Device>();
  private readonly server = createServer(this.certificate, (request, response) => {
    this.open++;
    response.on('close', () => this.open--);
    this.receive(request, response).catch((error) => {
      this.faults.push(error.message);
      response.writeHead(400).end();
    });
  });

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.host = `127.0.0.1:${Object(this.server.address()).port}`;
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  subscribe(serverKey: string) {
    const path = `/push/${randomBytes(16).toString('hex')}`;
    const device = new Device(`https://${this.host}${path}`, serverKey);
    this.devices.set(path, device);
    return device;
  }

  private async receive(request, response) {
    const { url, headers } = request;
    const [device, body] = [this.devices.get(url), await buffer(request)];
    if (!device) throw new Error(`Nobody has subscribed at ${url}.`);
    checkRequest(request, body, device.serverKey);
    const origin = `https://${this.host}`;
    const claims = verifyVapid(headers.authorization, origin, device.serverKey, Date.now());
    const payload = JSON.parse(decrypt(body, device.keys, device.secret));
    device.messages.push({ headers, claims, payload });
    device.answer(response);
  }
}
